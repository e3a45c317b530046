import { GATEWAY_CODES, OWN_REFUSAL_CODES, PROVIDER_CODES } from "@/lib/core/provider/error-codes";

const EXPLAINED = [
  ...PROVIDER_CODES,
  ...GATEWAY_CODES,
  ...OWN_REFUSAL_CODES,
  ...(["http_400", "http_401", "http_404", "http_429"] as const),
];

/** The message that explains a code. A bare status goes by its class unless it has its own. */
export const explainedAs = (code: string) =>
  EXPLAINED.find((known) => known === code) ??
  (code.startsWith("http_5") ? "http_5xx" : "http_4xx");
