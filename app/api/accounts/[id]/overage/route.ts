import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { setOverage } from "@/lib/services/budget/set-overage";

export const PUT = ownerRoute(api.setOverage, ({ runtime, account, body, by }) =>
  setOverage(runtime, account.id, body.overageDkk, by),
);
