import type { StatementReport } from "@/lib/contracts/schemas/statement";
import { dkkText, exactDkk } from "@/lib/core/billing/money";
import type { MonthStatement } from "./get-statement";

export function statementJson(statement: MonthStatement): StatementReport {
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
