import { randomUUID } from "node:crypto";
import type { Config } from "@/lib/config";
import { serveDashboard } from "@/lib/server/dashboard-process";
import { openDemo } from "@/lib/services/demo/open-demo";
import { createOwner } from "@/lib/services/sign-in/create-owner";
import { createSignInLink } from "@/lib/services/sign-in/create-sign-in-link";

export async function startDemo(config: Config): Promise<void> {
  const runtime = await serveDashboard(config);
  const owner =
    (await runtime.store.users.first()) ??
    (await createOwner(runtime, { email: "owner@example.com", password: randomUUID() }));
  await openDemo(runtime, owner.id, owner.language ?? "en");
  console.log(
    `Open the demo with this link. It works once.\n\n  ${await createSignInLink(runtime, owner.id)}\n`,
  );
}
