import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export type Secrets = ReturnType<typeof createSecrets>;

/** Everything that rests on `APP_SECRET`. Each purpose gets a key of its own. */
export function createSecrets(appSecret: string) {
  const keyFor = (purpose: string) => Buffer.from(hkdfSync("sha256", appSecret, "", purpose, 32));
  const sealingKey = keyFor("sealing");
  const derived = new LRUCache<string, string>({
    max: 100,
    memoMethod: (purpose) => keyFor(`derived ${purpose}`).toString("base64url"),
  });

  return {
    /** A secret for one purpose, such as signing sessions. It reveals nothing about the others. */
    derive: (purpose: string): string => derived.memo(purpose),

    seal(text: string): string {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, sealingKey, nonce);
      const parts = [nonce, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()];
      return Buffer.concat(parts).toString("base64url");
    },

    unseal(sealed: string): string {
      const bytes = Buffer.from(sealed, "base64url");
      const decipher = createDecipheriv(CIPHER, sealingKey, bytes.subarray(0, NONCE_BYTES));
      decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
      const text = decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
      return Buffer.concat([text, decipher.final()]).toString("utf8");
    },
  };
}
