import { admit, issueTicket, type Ticket, type Verdict } from "@/lib/core/ledger/admission";
import { spendingFor } from "@/lib/core/ledger/allowance";
import { copyBook, counterOf, type Book } from "@/lib/core/ledger/book";
import { billedMonthOf, noteProviderMonth, providerMonthOf } from "@/lib/core/ledger/month-turn";
import { finishCall } from "@/lib/core/ledger/recent-calls";
import { settle } from "@/lib/core/ledger/settlement";
import type { Call, UsageDelta } from "@/lib/core/ledger/usage-delta";
import { monthOf, type Month } from "@/lib/core/periods";
import { NOT_COUNTED, type Reading } from "@/lib/core/provider/reading";
import { postReport, type Report, type ReportRows } from "./reports/post-report";

/** An account's rows, while it is locked. */
export interface LockedLedger extends ReportRows {
  /** One more than last time, unless another process or an owner has written since. */
  version: number;
  /** Moves what the journal holds into the books and the usage rows. */
  foldJournal(): Promise<void>;
  addToJournal(month: Month, admittedMs: number, calls: Call[]): Promise<void>;
  emptyJournal(): Promise<void>;
  readBook(month: Month): Promise<Book>;
  writeBook(before: Book, after: Book): Promise<void>;
  addDelta(delta: UsageDelta): Promise<void>;
}

export interface Applicant {
  call: Call;
  verdict?: Verdict;
}

export interface Settlement {
  call: Call;
  ticket: Ticket;
  reading: Reading;
  /** Earlier calls on the same counter that ended with nothing more to tell. */
  superseded: number;
}

export interface Batch {
  applicants: Applicant[];
  settlements: Settlement[];
  reports: Report[];
  /** What else is to be added to the usage rows. */
  delta: UsageDelta;
  nowMs: number;
}

/**
 * Writes a batch, and gives each applicant its verdict. It settles first, so that what the provider
 * has said by now counts in these admissions. `books` holds those that need not be read again.
 */
export async function post(stored: LockedLedger, books: Map<Month, Book>, batch: Batch) {
  const { applicants, settlements, reports, delta, nowMs } = batch;
  const opened = new Map<Month, { before: Book; book: Book }>();
  async function open(month: Month): Promise<Book> {
    const known = opened.get(month);
    if (known) return known.book;
    const before = books.get(month) ?? (await stored.readBook(month));
    const book = copyBook(before);
    opened.set(month, { before, book });
    return book;
  }

  const current = await open(monthOf(nowMs));
  for (const { call, ticket, reading, superseded } of settlements) {
    noteProviderMonth(current, ticket, reading, nowMs);
    const book = ticket.month === current.month ? current : await open(ticket.month);
    finishCall(counterOf(book, call.keyId, call.channel), ticket.period, superseded);
    const billedMonth = billedMonthOf(ticket, reading);
    const stays = billedMonth === ticket.month;
    settle(book, ticket, stays ? reading : NOT_COUNTED, nowMs);
    if (!stays || !reading.counted) delta.count(call, ticket, -1);
    if (stays || !reading.counted) continue;

    const billed = await open(billedMonth);
    const moved = issueTicket(billed, call, ticket.admittedMs);
    settle(billed, moved, reading, nowMs);
    delta.count(call, moved, 1);
  }

  for (const report of reports) await postReport(stored, report, { open, delta, nowMs });

  const admitting = await open(providerMonthOf(current, nowMs));
  admitAll(admitting, applicants, nowMs, (call, ticket) => delta.count(call, ticket, 1));

  for (const { before, book } of opened.values()) {
    await stored.writeBook(before, book);
    books.set(book.month, book);
  }
  await stored.addDelta(delta);
}

export function admitAll(
  book: Book,
  applicants: Applicant[],
  nowMs: number,
  onAdmitted: (call: Call, ticket: Ticket) => void,
): void {
  const spentIn = spendingFor(book, applicants.length);
  for (const applicant of applicants) {
    const verdict = (applicant.verdict = admit(book, applicant.call, nowMs, spentIn));
    if ("admittedMs" in verdict) onAdmitted(applicant.call, verdict);
  }
}
