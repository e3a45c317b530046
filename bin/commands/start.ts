import { readConfig } from "@/lib/config";
import { createRuntime } from "@/lib/runtime/create";
import { serveUntilSignal } from "../serve-until-signal";

export async function start(options: { dev?: boolean }): Promise<void> {
  const runtime = await createRuntime(readConfig());
  await serveUntilSignal(runtime, options.dev);
}
