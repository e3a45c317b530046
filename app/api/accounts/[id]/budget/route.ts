import { api } from "@/lib/contracts/api";
import { memberRoute, ownerRoute } from "@/lib/http/route";
import { getBudget } from "@/lib/services/budget/get-budget";
import { setBudget } from "@/lib/services/budget/set-budget";

export const GET = memberRoute(api.getBudget, ({ runtime, account }) =>
  getBudget(runtime, account.id),
);

export const PUT = ownerRoute(api.setBudget, ({ runtime, account, body, by }) =>
  setBudget(runtime, account.id, body, by),
);
