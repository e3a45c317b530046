import type { Database } from "./database";

export const changeStore = (db: Database) => ({
  /** Newest first. The shape of `detail` depends on the change's kind. */
  async latest(accountId: string, count: number, kinds?: string[]) {
    const rows = await db.read.change.findMany({
      where: { accountId, kind: { in: kinds } },
      orderBy: [{ at: "desc" }, { id: "desc" }],
      take: count,
    });
    return rows.map(({ id, at, userEmail, kind, detail }) => ({
      id,
      at: at.toISOString(),
      by: userEmail,
      kind,
      detail: JSON.parse(detail) as object,
    }));
  },
});
