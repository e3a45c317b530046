import type { Prisma } from "./generated/sqlite/client";

export interface AccountTable {
  /** The columns in an account's export, separated by spaces. The first orders the rows. */
  exported: string;
  /** Secrets, and what only steers the server. `accountId` is left out without being listed. */
  withheld?: string;
  /** Finds an account's rows, in a table that has no `accountId`. */
  where?: (accountId: string) => object;
}

const ACTIVITY = "integrationId calls errors refused hits attempts failed latency endpoints";

/**
 * What an account's export has of each table, or null if it has nothing of it. A new table fails the
 * types until it is here, and a new column fails lib/services/accounts/export-account.test.ts.
 */
export const ACCOUNT_TABLES: Record<Prisma.ModelName, AccountTable | null> = {
  Account: {
    exported: "id name isDemo budgetMode capMicros alertSettings hoursSinceMs createdAt",
    withheld: "demoScenario ledgerVersion historyEpoch reportedPlans deletedAt",
    where: (id) => ({ id }),
  },
  User: {
    exported: "id email language",
    withheld: "passwordHash loginEpoch lastDeletedAt createdAt",
    where: (accountId) => ({ memberships: { some: { accountId } } }),
  },
  Membership: { exported: "userId role alertsSeenAt statementsSince summariesSince" },
  Invitation: { exported: "id role createdBy expiresAt", withheld: "hash" },
  ApiToken: { exported: "id name lastFour createdBy createdAt lastUsedMs", withheld: "hash" },
  Change: { exported: "id at userEmail kind detail" },
  Integration: {
    exported: `id name mode obeysStop keyId createdAt movedAt removedAt cache batch monthlyLimit
      capSharePercent lastUsedMs`,
    withheld: "sealedKey cacheEpoch erasing",
  },
  ProviderKey: {
    exported: "id kind lastFour state",
    withheld: "fingerprint deviceId",
    where: (accountId) => ({ integration: { accountId } }),
  },
  Token: {
    exported: "id integrationId lastFour createdAt revokedAt origins lastUsedMs firstCall",
    withheld: "hash",
    where: (accountId) => ({ integration: { accountId } }),
  },
  Month: {
    exported: `month plan stated apiQuota mcpQuota testQuota feeMicros apiPriceMicros mcpPriceMicros
      formerPlans raisedCapMicros correctedMicros correctedPlan beginsAtMs`,
  },
  Counter: {
    exported: `month keyId channel calls adjustment sharedAdjustment runs usedAtCorrection quota
      confirmed overruled doubtedQuota doubtedCalls reported readMs atLeast providerStop`,
    withheld: `admitted lastAdmittedMs period recent recentEarlier inFlight inFlightEarlier
      unanswered minuteLimit minuteRemaining minute`,
  },
  ReportId: { exported: "minute integrationId", withheld: "digest" },
  UsageDay: {
    exported: "day integrationId keyId channel endpoint calls errors refused timed latencyMs",
  },
  ErrorDay: { exported: "day integrationId code count" },
  SignalDay: { exported: "day integrationId keyId channel signal count" },
  BusiestMinute: { exported: "day integrationId minute calls" },
  UsageHour: { exported: `hour ${ACTIVITY}` },
  UsageMinute: { exported: `minute ${ACTIVITY}` },
  Failure: { exported: "minute integrationId route status code count" },
  Incident: { exported: "fromMinute untilMinute state hurt" },
  Alert: { exported: "id type facts at", withheld: "occasion" },
  AlertChannel: {
    exported: "id type label language createdAt disabledAt pausedUntil addedById",
    withheld: "sealedUrl sealedSecret",
  },
  Delivery: {
    exported: "alertId channelId attempts dueAt triedAt failure",
    where: (accountId) => ({ alert: { accountId } }),
  },

  // It is folded into Counter and UsageDay before an export.
  JournalEntry: null,
  // These belong to a user or to the installation.
  Session: null,
  Identity: null,
  Mailing: null,
  SignInLink: null,
  Attempt: null,
  Setting: null,
};

/** Columns that hold JSON as text. */
export const JSON_COLUMNS = [
  "alertSettings",
  "detail",
  "formerPlans",
  "runs",
  "endpoints",
  "facts",
];

export const columnsIn = (list = ""): string[] => list.match(/\w+/g) ?? [];
