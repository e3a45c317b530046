import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { describeEntrances } from "@/lib/testing/entrances";
import { answerOnce, holdNext } from "@/lib/testing/intercept";

const STREET = "Hemmeligvej";
const ADDRESS_ID = "0a3f50a0-4660-32b8-e044-0003ba298018";
const TYPED = new RegExp(`${STREET}|${ADDRESS_ID}`, "i");

/** The write-ahead log is among the files, so deleted and overwritten rows are searched too. */
async function filesIn(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return (
    await Promise.all(files.map((it) => readFile(join(it.parentPath, it.name), "latin1")))
  ).join();
}

describeEntrances({ LOG_LEVEL: "debug" }, (proxy) => {
  it("keeps no street and no address id in the database or the log", async () => {
    const { app, sim, account, installation } = proxy;
    const search = (number) => `/autocomplete?q=${STREET}+${number}`;
    const statuses = [];
    const call = async (path, options = {}) => {
      const headers = { referer: `https://shop.example/?q=${STREET}`, ...options.headers };
      statuses.push((await app.call(path, { ...options, headers })).status);
    };

    await call(search(1));
    await call(search(1));
    await call(`/adresser/${ADDRESS_ID}`);
    await call(`/${STREET}/${ADDRESS_ID}`);
    await call(search(2), { headers: { "x-api-key": STREET } });
    const echo = JSON.stringify({ error: { code: STREET, message: ADDRESS_ID } });
    await Promise.all([
      answerOnce(sim, 400, { "content-type": "application/json" }, echo),
      call("/autocomplete", { method: "POST", body: JSON.stringify({ q: STREET }) }),
    ]);
    await Promise.all([answerOnce(sim, 503, {}, STREET), call(`/vejnavne/${STREET}`)]);
    await Promise.all([
      holdNext(sim).then((reply) => reply.destroy()),
      call("/autocomplete", { method: "POST", body: STREET }),
    ]);
    const [{ id }] = (await account.json("GET", "/activity")).integrations;
    await account.json("PATCH", `/integrations/${id}`, { monthlyLimit: 1 });
    await call(`/adgangsadresser/${ADDRESS_ID}?q=${STREET}`);
    expect(statuses).toEqual([200, 200, 404, 404, 401, 400, 503, 502, 429]);

    await expect.poll(async () => (await account.json("GET", "/failures")).total).toBe(6);
    const stored = await filesIn(installation.dataDir);
    expect(stored.includes("/adgangsadresser/{id}")).toBe(true);
    expect(TYPED.exec(stored)?.[0]).toBeUndefined();
    expect(installation.server.output).toContain(installation.url.split(":").at(-1));
    expect(installation.server.output).not.toMatch(TYPED);
  });
});
