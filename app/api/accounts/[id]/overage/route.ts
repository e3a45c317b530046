import { z } from "zod";
import { accountRoute } from "@/lib/http/route";
import { amountInput } from "@/lib/services/budget/budget-input";
import { setOverage } from "@/lib/services/budget/set-overage";

export const PUT = accountRoute(
  { body: z.object({ overageDkk: amountInput }) },
  ({ runtime, account, body, by }) => setOverage(runtime, account.id, body.overageDkk, by),
);
