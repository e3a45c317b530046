import { readConfig } from "@/lib/config";
import { StartError } from "@/lib/start-error";
import { findSecret, isSecretOf, SECRET_PROOF } from "@/lib/runtime/load-secrets";
import { prepareDatabase } from "@/lib/runtime/prepare-database";
import { withDatabase } from "@/lib/runtime/with-database";
import { createStore } from "@/lib/store";
import { requireInstallation } from "../require-installation";

export async function resetSecret(): Promise<void> {
  const config = requireInstallation(readConfig());
  await prepareDatabase(config);
  const keys = await withDatabase(config, async (db) => {
    const store = createStore(db);
    if (await isSecretOf(store.settings, findSecret(config))) {
      throw new StartError("The secret is not lost: it opens this database. Nothing was changed.");
    }
    return store.housekeeping.forgetSecret(SECRET_PROOF);
  });
  console.log(`The old secret is forgotten. History, caps, passwords and apps' tokens are kept.
Start Forbrug, sign in, and use "Replace key" on the keys page to enter each key again (${keys} in all).
Any webhooks for alerts must be added again too.`);
}
