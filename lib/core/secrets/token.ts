import { createHash, randomBytes } from "node:crypto";

/** Tokens fit `[A-Za-z0-9._-]{8,128}`, because the provider's WordPress plugin drops any other. */
export const newToken = (prefix: string): string =>
  `${prefix}_${randomBytes(24).toString("base64url")}`;

export const INTEGRATION_TOKEN_PREFIX = "forbrug";

/** Tokens and provider keys are long and random, so a fast hash without salt protects them. */
export const digestOf = (secret: string): string =>
  createHash("sha256").update(secret).digest("hex");

/** 64 hex digits, like those of the provider's own plugin. */
export const newDeviceId = (): string => randomBytes(32).toString("hex");
