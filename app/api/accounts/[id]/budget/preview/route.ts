import { ownerRoute } from "@/lib/http/route";
import { budgetInput } from "@/lib/services/budget/budget-input";
import { previewBudget } from "@/lib/services/budget/preview-budget";

export const POST = ownerRoute({ body: budgetInput }, ({ runtime, account, body }) =>
  previewBudget(runtime, account.id, body),
);
