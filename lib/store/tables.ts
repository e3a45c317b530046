import type { Transaction } from "./database";
import type { Prisma } from "./generated/sqlite/client";

export type TableName = Prisma.ModelName;
export type Row = Record<string, unknown>;

/** Every table with its key, each after those that it refers to. */
export const KEYS: Record<TableName, string[]> = {
  Setting: ["name"],
  User: ["id"],
  SignInLink: ["hash"],
  Session: ["id"],
  Identity: ["issuer", "subject"],
  Mailing: ["userId", "kind", "period"],
  Attempt: ["subject"],
  Account: ["id"],
  Membership: ["userId", "accountId"],
  Change: ["id"],
  ProviderKey: ["id"],
  Integration: ["id"],
  Token: ["id"],
  Month: ["accountId", "month"],
  Counter: ["accountId", "month", "keyId", "channel"],
  JournalEntry: ["accountId", "version"],
  ReportId: ["accountId", "integrationId", "digest"],
  UsageDay: ["accountId", "day", "integrationId", "keyId", "channel", "endpoint"],
  ErrorDay: ["accountId", "day", "integrationId", "code"],
  UsageMinute: ["accountId", "minute", "integrationId"],
  UsageHour: ["accountId", "hour", "integrationId"],
  Failure: ["accountId", "minute", "integrationId", "route", "status", "code"],
  Incident: ["accountId", "fromMinute"],
  BusiestMinute: ["accountId", "day", "integrationId"],
  SignalDay: ["accountId", "day", "integrationId", "keyId", "channel", "signal"],
  Invitation: ["id"],
  ApiToken: ["id"],
  Alert: ["id"],
  AlertChannel: ["id"],
  Delivery: ["alertId", "channelId"],
};

export interface Table {
  findMany(query: object): Promise<Row[]>;
  createMany(rows: { data: Row[] }): Promise<unknown>;
}

/** For code that treats every table alike. */
export const tableOf = (tx: Transaction, name: string) =>
  Reflect.get(tx, name.charAt(0).toLowerCase() + name.slice(1)) as Table;
