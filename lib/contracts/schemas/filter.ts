import { z } from "zod";
import { INTEGRATION_ID } from "@/lib/core/account";
import { isMonth } from "@/lib/core/periods";
import { ENDPOINT_GROUPS } from "@/lib/core/provider/endpoints";

export const monthSchema = z.string().refine(isMonth, "YYYY-MM").describe("Such as 2026-11");

export const monthQuery = z.object({ month: monthSchema.optional() });

export const periodQuery = monthQuery.extend({
  from: z.iso.date().optional().describe("The first day, in place of `month`"),
  to: z.iso.date().optional().describe("The last day, which is included. Today by default"),
});

export const filterSchema = periodQuery.extend({
  integration: z.string().regex(INTEGRATION_ID).optional(),
  endpoint: z.enum(ENDPOINT_GROUPS).optional(),
});

export type Period = z.infer<typeof periodQuery>;
export type UsageFilter = z.infer<typeof filterSchema>;
