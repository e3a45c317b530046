import { readConfig } from "@/lib/config";
import { createRuntime } from "@/lib/runtime/create";
import { setupLink } from "@/lib/services/sign-in/setup-link";
import { serveUntilSignal } from "../serve-until-signal";

export async function start(options: { dev?: boolean }): Promise<void> {
  const runtime = await createRuntime(readConfig());
  await serveUntilSignal(runtime, options.dev);

  const link = await setupLink(runtime);
  if (link) console.log(`Open this link to choose the owner's login:\n\n  ${link}\n`);
}
