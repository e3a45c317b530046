import { z } from "zod";
import { dkkText, withVat } from "@/lib/core/billing/money";
import { daysOfMonth, eachDay, monthOf } from "@/lib/core/periods";
import { simulate } from "@/lib/core/planning/simulation";
import { singleStream } from "@/lib/core/planning/traffic";
import { PLAN_NAMES } from "@/lib/core/billing/plans";
import { termsOn } from "@/lib/core/billing/terms";
import { MAX_CALLS } from "@/lib/core/input/typed-amount";
import type { Runtime } from "@/lib/runtime/current";
import { budgetInput, readBudget } from "@/lib/services/budget/budget-input";
import { monthSchema } from "@/lib/services/usage/filter-schema";
import { Problem } from "../problem";
import { getTraffic } from "./get-traffic";

export const simulationInput = z.object({
  plan: z.enum(PLAN_NAMES),
  budget: budgetInput,
  month: monthSchema,
  dailyCalls: z
    .array(z.int().min(0).max(MAX_CALLS))
    .optional()
    .describe(
      "One key's API calls from the 1st. Without them, the account's own month is replayed",
    ),
});

const outcome = z.object({ served: z.int(), refused: z.int() });
export const simulationReport = outcome.extend({
  firstRefusalDate: z.iso.date().nullable(),
  overageDkk: z.string(),
  billDkk: z.string().describe("Fee and overage, without VAT"),
  billWithVatDkk: z.string(),
  integrations: z.array(outcome.extend({ integrationId: z.string() })),
});

type SimulationInput = z.infer<typeof simulationInput>;

export async function runSimulation(
  runtime: Runtime,
  accountId: string,
  input: SimulationInput,
): Promise<z.infer<typeof simulationReport>> {
  const { plan, month, dailyCalls } = input;
  const budget = readBudget(input.budget);
  const thisMonth = monthOf(runtime.clock());
  const days = eachDay(daysOfMonth(month)).length;
  if (dailyCalls && dailyCalls.length > days) {
    throw new Problem(400, "too_many_days", { field: "dailyCalls", values: { month, days } });
  }
  if (!dailyCalls && month > thisMonth) {
    throw new Problem(400, "month_not_begun", { field: "month", values: { month } });
  }

  const { terms } = await runtime.store.ledger.read(accountId, thisMonth);
  const traffic = dailyCalls
    ? singleStream(month, dailyCalls)
    : (await getTraffic(runtime, accountId, month)).traffic;
  const result = simulate(termsOn(plan, terms), budget, traffic);
  return {
    served: result.served,
    refused: result.refused,
    firstRefusalDate: result.firstRefusalDate,
    overageDkk: dkkText(result.overageMicros, 3),
    billDkk: dkkText(result.billMicros),
    billWithVatDkk: dkkText(withVat(result.billMicros)),
    integrations: dailyCalls ? [] : result.integrations,
  };
}
