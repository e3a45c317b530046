import { z } from "zod";
import { PLAN_NAMES } from "@/lib/core/billing/plans";
import { memberRoute, ownerRoute } from "@/lib/http/route";
import { correctTerms } from "@/lib/services/accounts/correct-terms";
import { getTerms } from "@/lib/services/accounts/get-terms";

const dkk = z.string();
const body = z
  .strictObject({ plan: z.enum(PLAN_NAMES), feeDkk: dkk, apiPriceDkk: dkk, mcpPriceDkk: dkk })
  .partial();

export const GET = memberRoute({}, ({ runtime, account }) => getTerms(runtime, account.id));

export const PATCH = ownerRoute({ body }, ({ runtime, account, body, by }) =>
  correctTerms(runtime, account.id, body, by),
);
