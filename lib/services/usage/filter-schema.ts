import { z } from "zod";
import { isMonth } from "@/lib/core/periods";
import { ENDPOINT_GROUPS, INTEGRATION_ID } from "./usage-report";

export const monthSchema = z.string().refine(isMonth, "YYYY-MM");

export const monthQuery = z.object({ month: monthSchema.optional() });

export const filterSchema = monthQuery.extend({
  integration: z.string().regex(INTEGRATION_ID).optional(),
  endpoint: z.enum(ENDPOINT_GROUPS).optional(),
});
