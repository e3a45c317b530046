import { z } from "zod";
import { CHANNELS, PLAN_NAMES } from "@/lib/core/billing/plans";
import { LANGUAGES } from "@/lib/core/language";
import { monthSchema, monthQuery, periodQuery } from "./filter";

export const statementReport = z.object({
  month: monthSchema,
  closed: z.boolean(),
  plan: z.enum(PLAN_NAMES).nullable(),
  simulated: z.boolean(),
  atLeast: z.boolean().describe("The true overage may be higher"),
  feeDkk: z.string(),
  lines: z.array(
    z.object({
      integrationId: z
        .string()
        .nullable()
        .describe(
          "Null for calls before Forbrug, or outside it. `key-checks` for checks that connected no app",
        ),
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

export type StatementReport = z.infer<typeof statementReport>;

/** `language` decides the words, the delimiter and the decimal mark. It defaults to the user's. */
export const csvQuery = monthQuery.extend({ language: z.enum(LANGUAGES).optional() });

export const usageCsvQuery = csvQuery.extend(periodQuery.shape);
