/** The `code` of the provider's own errors. */
export const PROVIDER_CODES = [
  "rate_limit_per_minute",
  "rate_limit_per_visitor",
  "quota_exceeded",
  "rate_limit_exceeded",
  "key_blocked",
  "missing_api_key",
  "invalid_api_key",
  "account_suspended",
  "sandbox_scope",
  "not_found",
  "route_not_found",
] as const;
export type ProviderCode = (typeof PROVIDER_CODES)[number];

/** What went wrong in or on the way to Forbrug's gateway. */
export const GATEWAY_CODES = [
  "method_not_allowed",
  "upload_too_large",
  "provider_unreachable",
  "provider_certificate",
  "provider_name",
  "provider_down",
  "provider_timeout",
  "broken_reply",
  "counting_unavailable",
  "gateway_busy",
  "key_lost",
  "browser_origin",
  "browser_scope",
] as const;
export type GatewayCode = (typeof GATEWAY_CODES)[number];

const BUDGET_CODES = ["budget_stop_at_quota", "budget_cap_dkk"] as const;
export type BudgetCode = (typeof BUDGET_CODES)[number];

/** Refusals by the owner's own limits. They are stored by reason, apart from the provider's. */
export const OWN_REFUSAL_CODES = [...BUDGET_CODES, "integration_limit"] as const;
export type OwnRefusalCode = (typeof OWN_REFUSAL_CODES)[number];

/** What errors and refusals are stored under. A reply with no known code goes by its status. */
export type ErrorCode = ProviderCode | GatewayCode | OwnRefusalCode | `http_${number}`;

/** Refusals that another plan or cap would have spared, as against those that a wait cures. */
export const STOP_CODES = ["quota_exceeded", "rate_limit_exceeded", ...BUDGET_CODES] as const;

const REFUSAL_CODES: ReadonlySet<string> = new Set<ErrorCode>([
  "rate_limit_per_minute",
  "rate_limit_per_visitor",
  "http_429",
  "integration_limit",
  ...STOP_CODES,
]);

/** A refusal is a 429. It is neither a call nor an error. */
export const isRefusal = (code: string): boolean => REFUSAL_CODES.has(code);

/** An error whose request is also counted as a call. */
export const isCountedError = (code: string): boolean =>
  /^(not_found|provider_timeout|broken_reply|http_4(?!01|03|29)\d\d)$/.test(code);

/** The provider gave a 5xx, or no whole reply. */
export const isProviderFault = (code: string): boolean =>
  /^(provider_|http_5|broken_reply)/.test(code);

/** The status decides between a refusal and an error, whatever the body claims. */
export const errorCodeOf = (status: number, code: ProviderCode | undefined): ErrorCode =>
  code && isRefusal(code) === (status === 429) ? code : `http_${status}`;

/** Names why no connection could be made, from a Node.js error's code. */
export function unreachableCodeOf(errorCode = "") {
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(errorCode)) return "provider_certificate";
  return errorCode === "ENOTFOUND" || errorCode === "EAI_AGAIN"
    ? "provider_name"
    : "provider_unreachable";
}
