import { api } from "@/lib/contracts/api";
import { memberRoute, ownerRoute } from "@/lib/http/route";
import { correctTerms } from "@/lib/services/accounts/correct-terms";
import { getTerms } from "@/lib/services/accounts/get-terms";

export const GET = memberRoute(api.getTerms, ({ runtime, account }) =>
  getTerms(runtime, account.id),
);

export const PATCH = ownerRoute(api.correctTerms, ({ runtime, account, body, by }) =>
  correctTerms(runtime, account.id, body, by),
);
