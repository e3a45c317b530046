const RATE = "RateLimitExceededError";
const AUTH = "AuthenticationError";
const FORBIDDEN = "ForbiddenError";
const MISSING = "ResourceNotFoundError";

/** Status, type, Danish title, English title. */
const ERRORS = {
  rate_limit_per_minute: [429, RATE, "For mange kald i minuttet", "Too many calls a minute"],
  rate_limit_per_visitor: [429, RATE, "For mange kald fra én gæst", "Too many calls by a visitor"],
  quota_exceeded: [429, RATE, "Månedens kvote er brugt", "The monthly quota is used up"],
  rate_limit_exceeded: [429, RATE, "Grænsen er nået", "The limit is reached"],
  missing_api_key: [401, AUTH, "API-nøglen mangler", "The API key is missing"],
  invalid_api_key: [401, AUTH, "API-nøglen er ugyldig", "The API key is not valid"],
  key_blocked: [403, FORBIDDEN, "Nøglen er spærret", "The key is blocked"],
  account_suspended: [403, FORBIDDEN, "Kontoen er suspenderet", "The account is suspended"],
  sandbox_scope: [403, FORBIDDEN, "Kræver en live-nøgle", "This needs a live key"],
  not_found: [404, MISSING, "Ressourcen findes ikke", "No such resource"],
  route_not_found: [404, MISSING, "Stien findes ikke", "No such path"],
  // The provider does not publish its code for a malformed request.
  invalid_request: [400, "QueryParameterFormatError", "Ugyldigt kald", "Malformed request"],
} as const;

export type ErrorCode = keyof typeof ERRORS;

export interface Failure {
  code: ErrorCode;
  details?: Record<string, unknown>;
}

function prefersEnglish(acceptLanguage = "") {
  const [best] = [...acceptLanguage.matchAll(/(?:^|,)\s*(da|en)\b[^,;]*(?:;\s*q=([\d.]+))?/gi)]
    .map(([, language, weight]) => ({ language, weight: Number(weight ?? 1) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
  return best?.language?.toLowerCase() === "en";
}

export function describeFailure({ code, details = {} }: Failure, path: string, language?: string) {
  const [status, type, danish, english] = ERRORS[code];
  const error = { type, title: prefersEnglish(language) ? english : danish, details, code };
  return { status, json: path.startsWith("/api/v1/") ? { error } : error };
}
