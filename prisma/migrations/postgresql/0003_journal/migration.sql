-- CreateTable
CREATE TABLE "JournalEntry" (
    "accountId" TEXT NOT NULL,
    "version" BIGINT NOT NULL,
    "month" TEXT NOT NULL,
    "admittedMs" BIGINT NOT NULL,
    "calls" TEXT NOT NULL,

    CONSTRAINT "JournalEntry_pkey" PRIMARY KEY ("accountId","version")
);

-- AddForeignKey
ALTER TABLE "JournalEntry" ADD CONSTRAINT "JournalEntry_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;
