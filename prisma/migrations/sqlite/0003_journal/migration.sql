-- CreateTable
CREATE TABLE "JournalEntry" (
    "accountId" TEXT NOT NULL,
    "version" BIGINT NOT NULL,
    "month" TEXT NOT NULL,
    "admittedMs" BIGINT NOT NULL,
    "calls" TEXT NOT NULL,

    PRIMARY KEY ("accountId", "version"),
    CONSTRAINT "JournalEntry_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
