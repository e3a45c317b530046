import { z } from "zod";
import { dkkText } from "@/lib/core/billing/money";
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
      integrationId: z.string().nullable().describe("Null for outside calls"),
      name: z.string().nullable(),
      channel: z.enum(CHANNELS),
      calls: z.int(),
      overageCalls: z.int(),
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
    lines: statement.lines.map(({ amountMicros, ...line }) => ({
      ...line,
      amountDkk: dkkText(amountMicros),
    })),
    correctionDkk: dkkText(statement.correctionMicros),
    subtotalDkk: dkkText(statement.subtotalMicros),
    vatDkk: dkkText(statement.vatMicros),
    totalDkk: dkkText(statement.totalMicros),
  };
}
