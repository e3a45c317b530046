import { z } from "zod";
import { ownerRoute } from "@/lib/http/route";
import { amountInput } from "@/lib/services/budget/budget-input";
import { setOverage } from "@/lib/services/budget/set-overage";

export const PUT = ownerRoute(
  { body: z.object({ overageDkk: amountInput }) },
  ({ runtime, account, body, by }) => setOverage(runtime, account.id, body.overageDkk, by),
);
