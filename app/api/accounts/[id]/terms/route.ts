import { z } from "zod";
import { PLAN_NAMES } from "@/lib/core/billing/plans";
import { MAX_CALLS } from "@/lib/core/input/typed-amount";
import { memberRoute, ownerRoute } from "@/lib/http/route";
import { correctTerms } from "@/lib/services/accounts/correct-terms";
import { getTerms } from "@/lib/services/accounts/get-terms";

const dkk = z.string();
const quota = z.int().min(1).max(MAX_CALLS);
const body = z
  .strictObject({
    plan: z.enum(PLAN_NAMES),
    apiQuota: quota,
    mcpQuota: quota,
    feeDkk: dkk,
    apiPriceDkk: dkk,
    mcpPriceDkk: dkk,
  })
  .partial();

export const GET = memberRoute({}, ({ runtime, account }) => getTerms(runtime, account.id));

export const PATCH = ownerRoute({ body }, ({ runtime, account, body, by }) =>
  correctTerms(runtime, account.id, body, by),
);
