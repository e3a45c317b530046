import { memberRoute, ownerRoute } from "@/lib/http/route";
import { budgetInput } from "@/lib/services/budget/budget-input";
import { getBudget } from "@/lib/services/budget/get-budget";
import { setBudget } from "@/lib/services/budget/set-budget";

export const GET = memberRoute({}, ({ runtime, account }) => getBudget(runtime, account.id));

export const PUT = ownerRoute({ body: budgetInput }, ({ runtime, account, body, by }) =>
  setBudget(runtime, account.id, body, by),
);
