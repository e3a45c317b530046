import type { Budget } from "@/lib/core/billing/budget";
import { budgetOf, type Book } from "@/lib/core/ledger/book";
import { usedOf } from "@/lib/core/ledger/counter";
import type { Terms } from "@/lib/core/billing/terms";
import type { Opening } from "./meter";

/** Where an account stands, as the start of something imagined. */
export interface Position {
  terms: Terms;
  /** The one in force, a raise included. */
  budget: Budget;
  opening: Opening[];
}

export const positionOf = (book: Book): Position => ({
  terms: book.terms,
  budget: budgetOf(book),
  opening: book.counters.map((counter) => {
    const { keyId, channel } = counter;
    return { keyId, channel, used: usedOf(counter) };
  }),
});
