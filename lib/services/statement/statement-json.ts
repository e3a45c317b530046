import { dkkText } from "@/lib/core/money";
import type { MonthStatement } from "./get-statement";

/** The answer of `GET /api/accounts/{id}/statement`. */
export function statementJson(statement: MonthStatement) {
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
