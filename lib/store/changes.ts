import type { Database } from "./database";

export const changeStore = (db: Database) => ({
  /** The newest changes of some kinds. Whoever wrote a kind knows the shape of its `detail`. */
  async latest(accountId: string, kinds: readonly string[], count: number) {
    const rows = await db.read.change.findMany({
      where: { accountId, kind: { in: [...kinds] } },
      orderBy: [{ at: "desc" }, { id: "desc" }],
      take: count,
    });
    return rows.map(({ id, at, userEmail, kind, detail }) => ({
      id,
      at,
      userEmail,
      kind,
      detail: JSON.parse(detail) as object,
    }));
  },
});
