import { existsSync } from "node:fs";
import path from "node:path";
import type { Config } from "@/lib/config";
import { unreachableCodeOf } from "@/lib/core/provider/error-codes";
import { createCourier } from "@/lib/courier/courier";
import { getOnce } from "@/lib/courier/get";
import { findSecret, isSecretOf, SECRET_PROOF } from "@/lib/runtime/load-secrets";
import { withConnection } from "@/lib/runtime/prepare-database";
import { MIGRATIONS } from "@/lib/runtime/root";
import { connect, SQLITE_FILE } from "@/lib/store/connect";
import { healthStore } from "@/lib/store/health";
import { pendingMigrations } from "@/lib/store/migrate";
import { settingStore } from "@/lib/store/settings";
import { findingsOn, messageOf, type Finding } from "./finding";

/** `Date` has whole seconds, and the reply takes a moment to arrive. */
const MOST_SKEW_MS = 5_000;

export function checkSettings({ dashboard, hasPublicUrl, publicUrl }: Config): Finding {
  const found = findingsOn("Settings");
  const isLocal = /^(127\.|::1$|localhost$)/.test(dashboard.host);
  if (isLocal) return found("ok", "they are valid.");
  if (!hasPublicUrl)
    return found(
      "warning",
      `links will say ${publicUrl}. Set PUBLIC_URL to the address that people use.`,
    );
  if (publicUrl.startsWith("https:")) return found("ok", "they are valid.");
  return found(
    "warning",
    "passwords cross the network in the clear. Put a reverse proxy with TLS in front.",
  );
}

export async function checkDatabase(config: Config): Promise<Finding> {
  const found = findingsOn("Database");
  if (!config.databaseUrl && !existsSync(path.join(config.dataDir, SQLITE_FILE))) {
    return found(
      "warning",
      `there is none in ${config.dataDir} yet. "forbrug start" makes one. If you have one, set DATA_DIR.`,
    );
  }
  return withConnection(connect, config, async (db) => {
    const pending = await pendingMigrations(db, MIGRATIONS);
    if (pending.length > 0)
      return found("warning", `the next start applies ${pending.join(", ")}. Back it up first.`);
    await healthStore(db).check();
    const settings = settingStore(db);
    const isSealed = (await settings.get(SECRET_PROOF)) !== undefined;
    if (isSealed && !(await isSecretOf(settings, findSecret(config))))
      return found(
        "failed",
        'its keys were encrypted with another secret. Set APP_SECRET to that one, or see "forbrug reset-secret --help".',
      );
    return db.notices.length > 0
      ? found("warning", `it takes writes. ${db.notices.join(" ")}`)
      : found("ok", "it is up to date and takes writes.");
  }).catch((error: unknown) => found("failed", messageOf(error)));
}

/** A request that carries no key of the owner's, and so is nobody's call. */
export const askProvider = (config: Config, headers?: Record<string, string>) =>
  getOnce(config, `${config.providerUrl}/postnumre/8000`, headers);

export async function checkProviderAndClock(config: Config): Promise<Finding[]> {
  const [way, clock] = [findingsOn("Provider"), findingsOn("Clock")];
  const noDate = clock("unknown", "the provider gave no time to compare with.");
  try {
    const { status, headers } = await askProvider(config);
    const aheadMs = Date.now() - Date.parse(String(headers.date));
    const seconds = Math.round(Math.abs(aheadMs) / 1000);
    return [
      String(headers["content-type"]).includes("json") && status < 500
        ? way("ok", `${config.providerUrl} answers.`)
        : way(
            "failed",
            `${config.providerUrl} answered ${status}, and not as the API does. It may be down, or check DANADRESSE_API_URL.`,
          ),
      Number.isNaN(aheadMs)
        ? noDate
        : Math.abs(aheadMs) <= MOST_SKEW_MS
          ? clock("ok", "it agrees with the provider's.")
          : clock(
              "failed",
              `it is ${seconds} s ${aheadMs > 0 ? "ahead of" : "behind"} the provider's. Turn on NTP, as with "timedatectl set-ntp true".`,
            ),
    ];
  } catch (error) {
    const remedy = REMEDIES[unreachableCodeOf((error as NodeJS.ErrnoException).code)];
    return [
      way("failed", `${config.providerUrl} cannot be reached (${messageOf(error)}). ${remedy}`),
      noDate,
    ];
  }
}

const REMEDIES = {
  provider_certificate:
    "Check the clock, and set NODE_EXTRA_CA_CERTS if your network inspects TLS.",
  provider_name: "Check DNS and DANADRESSE_API_URL.",
  provider_unreachable: "Check the firewall, and set HTTPS_PROXY if the way out is a proxy.",
};

export async function checkMail(config: Config): Promise<Finding> {
  const found = findingsOn("Mail");
  if (!config.smtpUrl) return found("warning", "none is sent. Set SMTP_URL to get alerts by mail.");
  const courier = createCourier(config);
  return courier
    .verify()
    .then(
      () => found("ok", "the server answers and takes the login."),
      (error: unknown) => found("failed", messageOf(error)),
    )
    .finally(() => void courier.close());
}
