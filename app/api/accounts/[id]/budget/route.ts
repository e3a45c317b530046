import { accountRoute } from "@/lib/http/route";
import { budgetInput } from "@/lib/services/budget/budget-input";
import { getBudget } from "@/lib/services/budget/get-budget";
import { setBudget } from "@/lib/services/budget/set-budget";

export const GET = accountRoute({}, ({ runtime, account }) => getBudget(runtime, account.id));

export const PUT = accountRoute({ body: budgetInput }, ({ runtime, account, body, by }) =>
  setBudget(runtime, account.id, body, by),
);
