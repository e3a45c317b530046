import { randomUUID } from "node:crypto";
import { readDemoConfig } from "@/lib/config";
import { createRuntime } from "@/lib/runtime/create";
import { openDemo } from "@/lib/services/demo/open-demo";
import { createOwner } from "@/lib/services/sign-in/create-owner";
import { createSignInLink } from "@/lib/services/sign-in/create-sign-in-link";
import { serveUntilSignal } from "../serve-until-signal";

export async function demo(): Promise<void> {
  const runtime = await createRuntime(readDemoConfig());
  const owner =
    (await runtime.store.users.first()) ??
    (await createOwner(runtime, { email: "owner@example.com", password: randomUUID() }));
  await openDemo(runtime, owner.id, owner.language ?? "en");
  await serveUntilSignal(runtime);
  console.log(
    `Open the demo with this link. It works once.\n\n  ${await createSignInLink(runtime, owner.id)}\n`,
  );
}
