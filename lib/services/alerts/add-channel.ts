import { randomBytes } from "node:crypto";
import type { ChannelInput } from "@/lib/contracts/schemas/alerts";
import { isPrivateHost } from "@/lib/core/alerts/public-address";
import type { Language } from "@/lib/core/language";
import type { Runtime } from "@/lib/runtime/create";
import { cleanName } from "@/lib/services/keys/clean-name";
import { Problem } from "@/lib/services/problem";
import { readEmail } from "@/lib/services/sign-in/read-email";
import type { AlertChannel } from "@/lib/store/alert-channels";
import type { Author } from "@/lib/store/ledger";

export const MAX_CHANNELS = 20;

/** A webhook's signing secret is returned this once. */
export async function addChannel(
  runtime: Runtime,
  accountId: string,
  input: ChannelInput & { language: Language },
  by: Author,
) {
  const { store, secrets } = runtime;
  const { type, language } = input;
  const url = input.type === "email" ? undefined : readUrl(runtime, input.url);
  const label =
    input.type === "email"
      ? readEmail(input.email)
      : input.name?.trim()
        ? cleanName(input.name)
        : (url?.host ?? "");

  const channels = await store.alertChannels.list(accountId);
  if (channels.length >= MAX_CHANNELS) {
    throw new Problem(409, "too_many_channels", { values: { most: MAX_CHANNELS } });
  }
  const targetOf = (it: AlertChannel) => (it.sealedUrl ? secrets.unseal(it.sealedUrl) : it.label);
  if (channels.some((it) => it.type === type && targetOf(it) === (url?.href ?? label))) {
    throw new Problem(409, "channel_exists", { field: url ? "url" : "email" });
  }

  const secret = type === "webhook" ? `whsec_${randomBytes(32).toString("base64")}` : undefined;
  const sealed = {
    sealedUrl: url && secrets.seal(url.href),
    sealedSecret: secret && secrets.seal(secret),
  };
  const { id } = await store.alertChannels.add({ accountId, type, label, language, ...sealed }, by);
  return { id, secret };
}

function readUrl({ config }: Runtime, typed: string): URL {
  const url = URL.parse(typed.replace(/^[\s"'<“]+|\p{Cf}|[\s"'>”]+$/gu, ""));
  const refuse = (code: string) => new Problem(400, code, { field: "url" });
  if (!url || !/^https?:$/.test(url.protocol)) throw refuse("url_malformed");
  if (url.username || url.password) throw refuse("url_has_login");
  if (!config.webhookAllowPrivate && isPrivateHost(url)) throw refuse("url_private");
  return url;
}
