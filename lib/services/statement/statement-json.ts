import { z } from "zod";
import { dkkText, exactDkk } from "@/lib/core/billing/money";
import { CHANNELS, PLAN_NAMES } from "@/lib/core/billing/plans";
import { monthSchema } from "@/lib/services/usage/filter-schema";
import type { MonthStatement } from "./get-statement";

export const statementReport = z.object({
  month: monthSchema,
  closed: z.boolean(),
  plan: z.enum(PLAN_NAMES).nullable(),
  simulated: z.boolean(),
  atLeast: z.boolean().describe("The true overage may be higher"),
  feeDkk: z.string(),
  lines: z.array(
    z.object({
      integrationId: z.string().nullable().describe("Null for calls before Forbrug, or outside it"),
      name: z.string().nullable(),
      channel: z.enum(CHANNELS),
      calls: z.int(),
      overageCalls: z.int(),
      unitPriceDkk: z
        .string()
        .nullable()
        .describe("Of a call past the quota. Null where none is billed"),
      amountDkk: z.string(),
    }),
  ),
  correctionDkk: z.string(),
  subtotalDkk: z.string(),
  vatDkk: z.string(),
  totalDkk: z.string(),
});

export function statementJson(statement: MonthStatement): z.infer<typeof statementReport> {
  const { month, plan, simulated, atLeast } = statement;
  return {
    month,
    closed: month < statement.thisMonth,
    plan,
    simulated,
    atLeast,
    feeDkk: dkkText(statement.feeMicros),
    lines: statement.lines.map(({ unitPriceMicros, amountMicros, ...line }) => ({
      ...line,
      unitPriceDkk: unitPriceMicros === null ? null : exactDkk(unitPriceMicros),
      amountDkk: dkkText(amountMicros),
    })),
    correctionDkk: dkkText(statement.correctionMicros),
    subtotalDkk: dkkText(statement.subtotalMicros),
    vatDkk: dkkText(statement.vatMicros),
    totalDkk: dkkText(statement.totalMicros),
  };
}
