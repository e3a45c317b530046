import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Ticket, Verdict } from "@/lib/core/ledger/admission";
import type { Book } from "@/lib/core/ledger/book";
import { affectsAdmission } from "@/lib/core/ledger/settlement";
import { UsageDelta, type Call } from "@/lib/core/ledger/usage-delta";
import { monthOf, type Clock, type Month } from "@/lib/core/periods";
import type { Reading } from "@/lib/core/provider/reading";
import { isWorthAJournal, Journal } from "./journal";
import { PendingSettlements } from "./pending-settlements";
import { post, type Applicant, type LockedLedger } from "./posting";
import type { Report } from "./reports/post-report";
import { endOfTurn } from "./turn";

export interface LedgerParts {
  /** Runs `work` in one transaction, as the account's only writer, unless the account is gone. */
  transact: (work: (ledger: LockedLedger) => Promise<void>) => Promise<void>;
  clock: Clock;
  onFailure: (error: unknown) => void;
}

type Waiting = Applicant & { answer: (verdict?: Verdict) => void };

/** The delay before writing what admission does not depend on, such as errors and timings. */
const FLUSH_MS = 200;
/** A flush costs by its rows, so an account that keeps many busy waits longer. */
const FLUSH_MS_A_ROW = 4;
const LONGEST_FLUSH_MS = 800;

const MOST_TURNS = 8;

/**
 * One account's counting. Requests that arrive in the same turn of the event loop are admitted in
 * one commit, so the cost of durability is shared, and shrinks for each call as the load grows.
 */
export class Ledger {
  #applicants: Waiting[] = [];
  readonly #settlements = new PendingSettlements();
  #reports: Report[] = [];
  #details = new UsageDelta();
  #detailsDue = false;
  #timer?: NodeJS.Timeout;
  #flushMs = FLUSH_MS;
  #underWay = 0;
  readonly #whenQuiet = setTimeout(() => void this.#flushIfQuiet(), 1).unref();

  /** The books as of our last commit. They are still true if nobody else has written since. */
  #books = new Map<Month, Book>();
  #version = NaN;
  #journal?: Journal;
  /** Cleared until the next flush by anything that needs the rows, since each fold has a cost. */
  #mayJournal = false;
  #committedMs = 0;
  #lastCommit = Promise.resolve(true);
  #nextCommit?: Promise<boolean>;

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

  /** Gives a watched app's report its answer, once its calls are durably counted. False if not. */
  report(report: Report): Promise<boolean> {
    this.#reports.push(report);
    return this.#postSoon();
  }

  /** Returns a promise if the client should wait: the next call, anywhere, must know of this. */
  settle(call: Call, ticket: Ticket, reading: Reading): Promise<unknown> | undefined {
    const book = this.#books.get(ticket.month);
    const isUrgent = !book || affectsAdmission(book, ticket, reading);
    this.#settlements.add({ call, ticket, reading, superseded: 0 }, isUrgent);
    this.#flushLater();
    return isUrgent ? this.#postSoon() : undefined;
  }

  /**
   * This month's book, with the readings that this process has not written yet. Do not change it.
   */
  async recentBook(): Promise<Book | undefined> {
    const nowMs = this.parts.clock();
    const month = monthOf(nowMs);
    const isRecent =
      Math.abs(nowMs - this.#committedMs) < 2 * FLUSH_MS && this.#settlements.size === 0;
    if (!isRecent || !this.#books.has(month)) await this.#postSoon();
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
    if (this.#settlements.size > 0 || !this.#details.isEmpty || this.#journal) {
      this.#detailsDue = true;
      void this.#postSoon();
    }
    await this.#lastCommit;
  }

  /** The dashboard reads from another process, so a quiet account's figures are not held back. */
  async #flushIfQuiet(): Promise<void> {
    // When a busy account's replies have all left at once, its next requests are yet to be read.
    await endOfTurn();
    if (this.#underWay === 0) await this.flush();
  }

  #flushLater(): void {
    this.#timer ??= setTimeout(() => void this.flush(), this.#flushMs).unref();
  }

  #postSoon(): Promise<boolean> {
    this.#mayJournal = false;
    return this.#commitSoon();
  }

  #commitSoon(): Promise<boolean> {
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
      const gathered = this.#applicants.length + this.#settlements.size;
      if (gathered <= seen) return;
      seen = gathered;
      await nextTurn();
    }
  }

  /** False if it failed. */
  async #commit(): Promise<boolean> {
    const [applicants, reports] = [this.#applicants.splice(0), this.#reports.splice(0)];
    try {
      await this.parts.transact((stored) => {
        // Calls that came while we waited for the lock need not wait for it again.
        applicants.push(...this.#applicants.splice(0));
        return this.#write(stored, applicants, reports);
      });
      this.#committedMs = this.parts.clock();
      for (const { answer, verdict } of applicants) answer(verdict);
      return true;
    } catch (error) {
      this.#version = NaN;
      this.#flushLater();
      for (const { answer } of applicants) answer();
      this.parts.onFailure(error);
      return false;
    }
  }

  async #write(stored: LockedLedger, applicants: Applicant[], reports: Report[]): Promise<void> {
    const nowMs = this.parts.clock();
    const isCurrent = stored.version === this.#version + 1;
    this.#version = stored.version;

    const book = this.#books.get(monthOf(nowMs));
    if (isCurrent && this.#mayJournal && reports.length === 0 && book?.terms.beginsAtMs === null) {
      if (!this.#journal && isWorthAJournal(applicants)) this.#journal = new Journal(book);
      if (this.#journal?.book === book) return this.#journal.admit(stored, applicants, nowMs);
    }

    const books = new Map(isCurrent ? this.#books : []);
    const settlements = this.#settlements.take();
    const details = this.#detailsDue ? this.#details : undefined;
    const delta = new UsageDelta();
    if (details) {
      delta.add(details);
      const rowsMs = details.minutes.all.length * FLUSH_MS_A_ROW;
      this.#flushMs = Math.min(Math.max(rowsMs, FLUSH_MS), LONGEST_FLUSH_MS);
      [this.#details, this.#detailsDue, this.#mayJournal] = [new UsageDelta(), false, true];
    }
    try {
      await (isCurrent ? this.#journal?.fold(stored) : stored.foldJournal());
      await post(stored, books, { applicants, settlements, reports, delta, nowMs });
    } catch (error) {
      // Only here is it sure that nothing was written. A commit that fails at its last step may
      // yet have landed, and a count must not be taken back twice.
      this.#settlements.putBack(settlements);
      if (details) this.#details.add(details);
      throw error;
    }
    [this.#books, this.#journal] = [books, undefined];
  }
}
