import type { Runtime } from "@/lib/runtime/current";

/** Derived, so it is the same after a restart and on every replica without being stored. */
export const setupTokenOf = ({ config, secrets }: Runtime): string =>
  config.setupToken ?? secrets.derive("set-up token");

export const isSetUp = async ({ store }: Runtime) => (await store.users.first()) !== null;

/** Where the first owner chooses a login, or null once that is done. */
export async function setupLink(runtime: Runtime): Promise<string | null> {
  if (await isSetUp(runtime)) return null;
  return `${runtime.config.publicUrl}/setup?token=${encodeURIComponent(setupTokenOf(runtime))}`;
}
