import { MINUTE_MS } from "@/lib/core/periods";
import { toAlert } from "./alerts";
import type { Database } from "./database";

interface Span {
  fromMs: number;
  untilMs: number;
}

const within = ({ fromMs, untilMs }: Span) => ({ gte: new Date(fromMs), lt: new Date(untilMs) });

/** What happened in a span of time. Each list has the newest, up to `take`. */
export const markStore = (db: Database) => ({
  async alerts(accountId: string, span: Span, take: number) {
    const where = { accountId, at: within(span), type: { not: "test" } };
    return (await db.read.alert.findMany({ where, orderBy: { at: "desc" }, take })).map(toAlert);
  },

  changes: (accountId: string, span: Span, kinds: string[], take: number) =>
    db.read.change.findMany({
      where: { accountId, at: within(span), kind: { in: kinds } },
      orderBy: [{ at: "desc" }, { id: "desc" }],
      take,
    }),

  /** Also those that began earlier and lasted into the span. */
  incidents: (accountId: string, { fromMs, untilMs }: Span, take: number) =>
    db.read.incident.findMany({
      where: {
        accountId,
        fromMinute: { lt: Math.ceil(untilMs / MINUTE_MS) },
        OR: [{ untilMinute: null }, { untilMinute: { gt: Math.floor(fromMs / MINUTE_MS) } }],
      },
      orderBy: { fromMinute: "desc" },
      take,
    }),
});
