import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Config } from "@/lib/config";
import { StartError } from "@/lib/start-error";
import type { SettingStore } from "@/lib/store/settings";
import { createSecrets, type Secrets } from "@/lib/core/secrets/app-secret";

export const SECRET_FILE = "secret";
export const SECRET_PROOF = "secret-proof";

/** The secret from the environment, or else the one that was generated into the data folder. */
export function findSecret({ appSecret, dataDir }: Config): string | undefined {
  const file = path.join(dataDir, SECRET_FILE);
  return appSecret ?? (existsSync(file) ? readFileSync(file, "utf8").trim() : undefined);
}

export const isSecretOf = async (
  settings: SettingStore,
  secret: string | undefined,
): Promise<boolean> =>
  secret !== undefined &&
  createSecrets(secret).derive(SECRET_PROOF) === (await settings.get(SECRET_PROOF));

/** Finds or makes the secret, and refuses any but the one that this database was set up with. */
export async function loadSecrets(config: Config, settings: SettingStore): Promise<Secrets> {
  const file = path.join(config.dataDir, SECRET_FILE);
  let secret = findSecret(config);
  if (secret === undefined) {
    if (await settings.get(SECRET_PROOF)) {
      throw mismatch(`APP_SECRET is not set and ${file} is missing`);
    }
    secret = randomBytes(32).toString("base64url");
    writeFileSync(file, `${secret}\n`, { mode: 0o600, flag: "wx", flush: true });
  }

  const secrets = createSecrets(secret);
  const proof = secrets.derive(SECRET_PROOF);
  if ((await settings.keep(SECRET_PROOF, proof)) !== proof) {
    throw mismatch(config.appSecret ? "APP_SECRET differs" : `APP_SECRET in ${file} differs`);
  }
  return secrets;
}

const mismatch = (problem: string) =>
  new StartError(
    `${problem}. Forbrug needs the secret that encrypted this database's provider keys. Nothing was changed. If that secret is lost, see "forbrug reset-secret --help".`,
  );
