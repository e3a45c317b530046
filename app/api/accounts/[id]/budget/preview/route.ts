import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { previewBudget } from "@/lib/services/budget/preview-budget";

export const POST = ownerRoute(api.previewBudget, ({ runtime, account, body }) =>
  previewBudget(runtime, account.id, body),
);
