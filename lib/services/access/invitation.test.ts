import { expect, it } from "vitest";
import { DAY_MS } from "@/lib/core/periods";
import { PRUNE } from "@/lib/jobs";
import { runJob } from "@/lib/jobs/schedule";
import { install } from "@/lib/testing/install";
import { OWNER } from "@/lib/testing/installation";
import { acceptInvitation, findInvitation } from "./accept-invitation";
import { INVITATION_DAYS, invite } from "./invite";

it("lets nobody in once it has expired, and is then pruned", async () => {
  const { runtime, account, by, clock, db } = await install();
  const token = new URL((await invite(runtime, account, "viewer", by())).url).searchParams.get(
    "token",
  );
  clock.advance(INVITATION_DAYS * DAY_MS - 1);
  expect(await findInvitation(runtime, token)).not.toBeNull();
  clock.advance(1);
  await expect(acceptInvitation(runtime, { token, ...OWNER }, null, "")).rejects.toThrow(
    "invitation_spent",
  );
  await runJob(runtime, PRUNE);
  expect(await db.read.invitation.count()).toBe(0);
});
