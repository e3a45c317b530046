import { expect, test, vi } from "vitest";
import { install } from "@/lib/testing/install";
import { accountOfApiToken, issueApiToken } from "./api-tokens";
import { getAccess } from "./get-access";

test("an API token's use is written once a minute, and no read waits for it", async () => {
  const { runtime, account, by, clock } = await install();
  const { token } = await issueApiToken(runtime, account.id, "Prometheus", by());
  const listed = async () => (await getAccess(runtime, account.id)).apiTokens[0];
  const read = () => accountOfApiToken(runtime, token);
  const writes = vi.spyOn(runtime.store.apiTokens, "noteUse");
  expect(await listed()).toMatchObject({ lastUsedAt: null, neverUsed: true });

  await Promise.all([read(), read(), read()]);
  await expect.poll(listed).toMatchObject({ lastUsedAt: "2026-11-15T12:00:00.000Z" });
  clock.advance(59_000);
  await read();
  expect(writes).toHaveBeenCalledTimes(1);

  clock.advance(1_000);
  writes.mockReturnValue(new Promise(() => {}));
  expect(await read()).toMatchObject({ id: account.id });
  expect(writes).toHaveBeenCalledTimes(2);
});
