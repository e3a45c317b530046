-- AlterTable
ALTER TABLE "Account" ADD COLUMN "hoursSinceMs" BIGINT;

-- AlterTable
ALTER TABLE "Integration" ADD COLUMN "lastUsedMs" BIGINT;

-- AlterTable
ALTER TABLE "Token" ADD COLUMN "lastUsedMs" BIGINT;

-- AlterTable
ALTER TABLE "Counter" ADD COLUMN "readMs" BIGINT;

-- AlterTable
ALTER TABLE "ApiToken" ADD COLUMN "lastUsedMs" BIGINT;

-- CreateTable
CREATE TABLE "UsageHour" (
    "accountId" TEXT NOT NULL,
    "hour" INTEGER NOT NULL,
    "integrationId" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "errors" INTEGER NOT NULL,
    "refused" INTEGER NOT NULL,
    "hits" INTEGER NOT NULL DEFAULT 0,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "failed" INTEGER NOT NULL DEFAULT 0,
    "latency" TEXT NOT NULL DEFAULT '',
    "endpoints" TEXT NOT NULL DEFAULT '{}',

    PRIMARY KEY ("accountId", "hour", "integrationId"),
    CONSTRAINT "UsageHour_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Failure" (
    "accountId" TEXT NOT NULL,
    "minute" INTEGER NOT NULL,
    "integrationId" TEXT NOT NULL,
    "route" TEXT NOT NULL,
    "status" INTEGER NOT NULL,
    "code" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    PRIMARY KEY ("accountId", "minute", "integrationId", "route", "status", "code"),
    CONSTRAINT "Failure_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Incident" (
    "accountId" TEXT NOT NULL,
    "fromMinute" INTEGER NOT NULL,
    "untilMinute" INTEGER,
    "state" TEXT NOT NULL,
    "hurt" INTEGER NOT NULL,

    PRIMARY KEY ("accountId", "fromMinute"),
    CONSTRAINT "Incident_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_UsageMinute" (
    "accountId" TEXT NOT NULL,
    "minute" INTEGER NOT NULL,
    "integrationId" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "errors" INTEGER NOT NULL,
    "refused" INTEGER NOT NULL,
    "hits" INTEGER NOT NULL DEFAULT 0,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "failed" INTEGER NOT NULL DEFAULT 0,
    "latency" TEXT NOT NULL DEFAULT '',
    "endpoints" TEXT NOT NULL DEFAULT '{}',

    PRIMARY KEY ("accountId", "minute", "integrationId"),
    CONSTRAINT "UsageMinute_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_UsageMinute" ("accountId", "calls", "errors", "integrationId", "minute", "refused") SELECT "accountId", "calls", "errors", "integrationId", "minute", "refused" FROM "UsageMinute";
DROP TABLE "UsageMinute";
ALTER TABLE "new_UsageMinute" RENAME TO "UsageMinute";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- All that is known of the time before: each key's last call.
UPDATE "Account" SET "hoursSinceMs" = (
  SELECT MAX("lastAdmittedMs") FROM "Counter" WHERE "accountId" = "Account"."id" AND "lastAdmittedMs" > 0);
UPDATE "Integration" SET "lastUsedMs" = (
  SELECT MAX("lastAdmittedMs") FROM "Counter"
  WHERE "accountId" = "Integration"."accountId" AND "keyId" = "Integration"."keyId" AND "lastAdmittedMs" > 0);
UPDATE "Counter" SET "readMs" = "lastAdmittedMs" WHERE "reported" IS NOT NULL;
