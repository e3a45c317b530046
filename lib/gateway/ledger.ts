import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import {
  admit,
  issueTicket,
  type Claim,
  type Ticket,
  type Verdict,
} from "@/lib/core/ledger/admission";
import { copyBook, type Book } from "@/lib/core/ledger/book";
import { billedMonthOf, noteProviderMonth, providerMonthOf } from "@/lib/core/ledger/month-turn";
import { affectsAdmission, settle } from "@/lib/core/ledger/settlement";
import { UsageDelta, type CallLabels } from "@/lib/core/ledger/usage-delta";
import { dayIn, monthOf, type Clock, type Month } from "@/lib/core/periods";
import type { Reading } from "@/lib/core/provider/reading";

export interface LockedLedger {
  /** One more than last time, unless another process or an owner has written since. */
  version: number;
  readBook(month: Month): Promise<Book>;
  writeBook(before: Book, after: Book): Promise<void>;
  addDelta(delta: UsageDelta): Promise<void>;
}

export interface LedgerParts {
  /** Runs `work` in one transaction, as the account's only writer, unless the account is gone. */
  transact: (work: (ledger: LockedLedger) => Promise<void>) => Promise<void>;
  clock: Clock;
  onFailure: (error: unknown) => void;
}

export type Call = CallLabels & Claim;

interface Applicant {
  call: Call;
  verdict?: Verdict;
  answer: (verdict?: Verdict) => void;
}

interface Settlement {
  call: Call;
  ticket: Ticket;
  reading: Reading;
}

/**
 * The longest delay before writing what admission does not depend on, such as errors and timings.
 */
const FLUSH_MS = 200;

const MOST_TURNS = 8;

/**
 * One account's counting. Requests that arrive in the same turn of the event loop are admitted in
 * one commit, so the cost of durability is shared, and shrinks for each call as the load grows.
 */
export class Ledger {
  #applicants: Applicant[] = [];
  #settlements: Settlement[] = [];
  #details = new UsageDelta();
  #detailsDue = false;
  #timer?: NodeJS.Timeout;
  #underWay = 0;
  /** The dashboard reads from another process, so a quiet account's figures are not held back. */
  readonly #whenQuiet = setTimeout(() => void (this.#underWay === 0 && this.flush()), 1).unref();

  /** The books as of our last commit. They are still true if nobody else has written since. */
  #books = new Map<Month, Book>();
  #version = NaN;
  #committedMs = 0;
  #lastCommit = Promise.resolve();
  #nextCommit?: Promise<void>;

  constructor(private readonly parts: LedgerParts) {}

  /** Called as a request starts, and `leave` as it ends, so that `close` can wait for it. */
  enter(): void {
    this.#underWay += 1;
  }

  leave(): void {
    if ((this.#underWay -= 1) === 0) this.#whenQuiet.refresh();
  }

  /** Waits for the requests under way, and writes what is pending. */
  async close(): Promise<void> {
    while (this.#underWay > 0) await sleep(5);
    await this.flush();
  }

  /** A ticket once the call is durably counted, or why it may not go. Nothing if the commit fails. */
  admit(call: Call): Promise<Verdict | undefined> {
    void this.#commitSoon();
    return new Promise((answer) => this.#applicants.push({ call, verdict: undefined, answer }));
  }

  /** Returns a promise if the client should wait: the next call, anywhere, must know of this. */
  settle(call: Call, ticket: Ticket, reading: Reading): Promise<unknown> | undefined {
    this.#settlements.push({ call, ticket, reading });
    this.#flushLater();
    const book = this.#books.get(ticket.month);
    return book && !affectsAdmission(book, ticket, reading) ? undefined : this.#commitSoon();
  }

  /**
   * This month's book, with the readings that this process has not written yet. Do not change it.
   */
  async recentBook(): Promise<Book | undefined> {
    const nowMs = this.parts.clock();
    const month = monthOf(nowMs);
    const isRecent =
      Math.abs(nowMs - this.#committedMs) < 2 * FLUSH_MS && this.#settlements.length === 0;
    if (!isRecent || !this.#books.has(month)) await this.#commitSoon();
    return this.#books.get(month);
  }

  /** For errors, refusals and timings. What is added here is written within a moment. */
  get details(): UsageDelta {
    this.#flushLater();
    return this.#details;
  }

  /** Writes all that is pending, or tries to. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#settlements.length > 0 || !this.#details.isEmpty) {
      this.#detailsDue = true;
      void this.#commitSoon();
    }
    await this.#lastCommit;
  }

  #flushLater(): void {
    this.#timer ??= setTimeout(() => void this.flush(), FLUSH_MS).unref();
  }

  #commitSoon(): Promise<void> {
    this.#nextCommit ??= this.#lastCommit = this.#lastCommit.then(async () => {
      await this.#gather();
      this.#nextCommit = undefined;
      return this.#commit();
    });
    return this.#nextCommit;
  }

  /**
   * A commit costs more than a call, so it waits while each turn of the event loop brings more
   * calls.
   */
  async #gather(): Promise<void> {
    await nextTurn();
    for (let turn = 1, seen = 1; turn < MOST_TURNS; turn += 1) {
      const gathered = this.#applicants.length + this.#settlements.length;
      if (gathered <= seen) return;
      seen = gathered;
      await nextTurn();
    }
  }

  async #commit(): Promise<void> {
    const applicants = this.#applicants.splice(0);
    const settlements = this.#settlements.splice(0);
    const details = this.#detailsDue ? this.#details : undefined;
    if (details) [this.#details, this.#detailsDue] = [new UsageDelta(), false];

    let written: { books: Map<Month, Book>; version: number } | undefined;
    try {
      await this.parts.transact(async (stored) => {
        const books = await this.#post(stored, settlements, applicants, details);
        written = { books, version: stored.version };
      });
      if (written) [this.#books, this.#version] = [written.books, written.version];
      this.#committedMs = this.parts.clock();
      for (const { answer, verdict } of applicants) answer(verdict);
    } catch (error) {
      this.#version = NaN;
      // A commit that failed at the last step may yet have landed, and a count must not be taken
      // back twice. It is left standing, which errs on the side of the cap.
      if (!written) this.#settlements = settlements.concat(this.#settlements);
      if (details) this.details.add(details);
      this.#flushLater();
      for (const { answer } of applicants) answer();
      this.parts.onFailure(error);
    }
  }

  /** Settles first, so that what the provider has said by now counts in these admissions. */
  async #post(
    stored: LockedLedger,
    settlements: Settlement[],
    applicants: Applicant[],
    details?: UsageDelta,
  ): Promise<Map<Month, Book>> {
    const nowMs = this.parts.clock();
    const books = new Map(stored.version === this.#version + 1 ? this.#books : []);
    const opened = new Map<Month, { before: Book; book: Book }>();
    async function open(month: Month): Promise<Book> {
      const known = opened.get(month);
      if (known) return known.book;
      const before = books.get(month) ?? (await stored.readBook(month));
      const book = copyBook(before);
      opened.set(month, { before, book });
      return book;
    }
    const delta = new UsageDelta();
    if (details) delta.add(details);
    const count = (call: Call, { month, admittedMs }: Ticket, calls: number) =>
      (delta.day(call, dayIn(month, admittedMs)).calls += calls);

    const current = await open(monthOf(nowMs));
    for (const { call, ticket, reading } of settlements) {
      noteProviderMonth(current, ticket, reading, nowMs);
      const book = ticket.month === current.month ? current : await open(ticket.month);
      const billedMonth = billedMonthOf(ticket, reading);
      const stays = billedMonth === ticket.month;
      settle(book, ticket, stays ? reading : { counted: false }, nowMs);
      if (!stays || !reading.counted) count(call, ticket, -1);
      if (stays || !reading.counted) continue;

      const billed = await open(billedMonth);
      const moved = issueTicket(billed, call, ticket.admittedMs);
      settle(billed, moved, reading, nowMs);
      count(call, moved, 1);
    }

    const admitting = await open(providerMonthOf(current, nowMs));
    for (const applicant of applicants) {
      const verdict = (applicant.verdict = admit(admitting, applicant.call, nowMs));
      if ("admittedMs" in verdict) count(applicant.call, verdict, 1);
    }

    for (const { before, book } of opened.values()) {
      await stored.writeBook(before, book);
      books.set(book.month, book);
    }
    await stored.addDelta(delta);
    return books;
  }
}
