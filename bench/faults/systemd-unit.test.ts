import { spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";

/** What systemd has to say about the documented unit. It only warns of a line that it cannot read. */
async function complaints(edit = (unit) => unit) {
  const folder = await mkdtemp(join(tmpdir(), "forbrug-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, "forbrug.service");
  const unit = await readFile("docs/deploy/forbrug.service", "utf8");
  // The program must exist.
  await writeFile(file, edit(unit.replace(/(?<=^ExecStart=)\S+/m, process.execPath)));
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", file], { encoding: "utf8" });
  expect(status).toBe(0);
  return stderr.split("\n").filter((line) => line.includes("forbrug.service"));
}

it("has a unit in which systemd-analyze finds no fault", async () => {
  expect(await complaints()).toEqual([]);
  expect(await complaints((unit) => unit.replace("KillMode", "KilMode"))).toHaveLength(1);
});
