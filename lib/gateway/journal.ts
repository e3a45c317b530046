import { copyBook, type Book } from "@/lib/core/ledger/book";
import { UsageDelta, type Call } from "@/lib/core/ledger/usage-delta";
import { admitAll, type Applicant, type LockedLedger } from "./posting";

/** With calls by this many keys in one commit, the journal is cheaper than their rows. */
const FROM_KEYS = 6;

export const isWorthAJournal = (applicants: Applicant[]): boolean =>
  applicants.length >= FROM_KEYS &&
  new Set(applicants.map(({ call }) => call.keyId)).size >= FROM_KEYS;

/**
 * Admits each commit's calls with one row, where `post` would write two for each integration.
 * `book` runs ahead of its rows until the journal is folded into them.
 */
export class Journal {
  readonly #inRows: Book;
  readonly #delta = new UsageDelta();

  constructor(readonly book: Book) {
    this.#inRows = copyBook(book);
  }

  async admit(stored: LockedLedger, applicants: Applicant[], nowMs: number): Promise<void> {
    const admitted: Call[] = [];
    admitAll(this.book, applicants, nowMs, (call, ticket) => {
      admitted.push(call);
      this.#delta.count(call, ticket, 1);
    });
    if (admitted.length > 0) await stored.addToJournal(this.book.month, nowMs, admitted);
  }

  /** Spares reading the journal back. It is right only if nobody else has written since it began. */
  async fold(stored: LockedLedger): Promise<void> {
    await stored.emptyJournal();
    await stored.writeBook(this.#inRows, this.book);
    await stored.addDelta(this.#delta);
  }
}
