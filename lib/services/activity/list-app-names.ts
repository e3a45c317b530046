import type { Runtime } from "@/lib/runtime/current";

/** Removed apps too, since their calls remain. */
export const listAppNames = async ({ store }: Runtime, accountId: string) =>
  (await store.integrations.list(accountId)).map(({ id, name, removedAt }) => ({
    id,
    name,
    removed: removedAt !== null,
  }));
