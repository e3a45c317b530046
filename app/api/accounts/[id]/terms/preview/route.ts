import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { previewTerms } from "@/lib/services/accounts/preview-terms";

export const POST = ownerRoute(api.previewTerms, ({ runtime, account, body }) =>
  previewTerms(runtime, account.id, body),
);
