import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Config } from "@/lib/config";
import { StartError } from "@/lib/core/start-error";
import type { Store } from "@/lib/store";
import { createSecrets, type Secrets } from "./secrets";

export const SECRET_FILE = "secret";
export const SECRET_PROOF = "secret-proof";

/** Finds or makes the secret, and refuses any but the one that this database was set up with. */
export async function loadSecrets(config: Config, store: Store): Promise<Secrets> {
  const file = path.join(config.dataDir, SECRET_FILE);

  if (!config.appSecret && !existsSync(file)) {
    if (await store.settings.get(SECRET_PROOF)) {
      throw mismatch(`APP_SECRET is not set and ${file} is missing`);
    }
    const secret = randomBytes(32).toString("base64url");
    writeFileSync(file, `${secret}\n`, { mode: 0o600, flag: "wx", flush: true });
  }

  const secrets = createSecrets(config.appSecret ?? readFileSync(file, "utf8").trim());
  const proof = secrets.derive(SECRET_PROOF);
  if ((await store.settings.keep(SECRET_PROOF, proof)) !== proof) {
    throw mismatch(config.appSecret ? "APP_SECRET differs" : `APP_SECRET in ${file} differs`);
  }
  return secrets;
}

const mismatch = (problem: string) =>
  new StartError(
    `${problem}. Forbrug needs the secret that encrypted this database's provider keys. Nothing was changed.`,
  );
