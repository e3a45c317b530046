-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "email" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "loginEpoch" INTEGER NOT NULL DEFAULT 0,
    "language" TEXT,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "SignInLink" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "SignInLink_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Attempt" (
    "subject" TEXT NOT NULL PRIMARY KEY,
    "count" INTEGER NOT NULL,
    "expiresAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Membership" (
    "userId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "role" TEXT NOT NULL DEFAULT 'owner',
    "alertsSeenAt" DATETIME,

    PRIMARY KEY ("userId", "accountId"),
    CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Membership_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Setting" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "isDemo" BOOLEAN NOT NULL DEFAULT false,
    "demoScenario" TEXT,
    "budgetMode" TEXT NOT NULL DEFAULT 'none',
    "capMicros" BIGINT,
    "alertSettings" TEXT,
    "ledgerVersion" BIGINT NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Change" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "accountId" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    "userEmail" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "detail" TEXT NOT NULL,
    CONSTRAINT "Change_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ProviderKey" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "fingerprint" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "lastFour" TEXT NOT NULL,
    "deviceId" TEXT NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'ok'
);

-- CreateTable
CREATE TABLE "Integration" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "keyId" TEXT,
    "sealedKey" TEXT,
    "createdAt" DATETIME NOT NULL,
    "removedAt" DATETIME,
    "cache" BOOLEAN NOT NULL DEFAULT true,
    "cacheEpoch" INTEGER NOT NULL DEFAULT 0,
    "batch" BOOLEAN NOT NULL DEFAULT false,
    "monthlyLimit" INTEGER,
    CONSTRAINT "Integration_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Integration_keyId_fkey" FOREIGN KEY ("keyId") REFERENCES "ProviderKey" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Token" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "integrationId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "lastFour" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "revokedAt" DATETIME,
    "origins" TEXT,
    CONSTRAINT "Token_integrationId_fkey" FOREIGN KEY ("integrationId") REFERENCES "Integration" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Month" (
    "accountId" TEXT NOT NULL,
    "month" TEXT NOT NULL,
    "plan" TEXT NOT NULL,
    "planRevision" INTEGER NOT NULL,
    "apiQuota" INTEGER,
    "mcpQuota" INTEGER,
    "testQuota" INTEGER,
    "feeMicros" BIGINT NOT NULL,
    "apiPriceMicros" BIGINT NOT NULL,
    "mcpPriceMicros" BIGINT NOT NULL,
    "raisedCapMicros" BIGINT,
    "overageOffsetMicros" BIGINT NOT NULL,

    PRIMARY KEY ("accountId", "month"),
    CONSTRAINT "Month_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Counter" (
    "accountId" TEXT NOT NULL,
    "month" TEXT NOT NULL,
    "keyId" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "correction" INTEGER NOT NULL,
    "reported" INTEGER,
    "atLeast" BOOLEAN NOT NULL,
    "providerStop" TEXT,
    "admitted" INTEGER NOT NULL,
    "inFlight" INTEGER NOT NULL,
    "inFlightEarlier" INTEGER NOT NULL,
    "lastAdmittedMs" BIGINT NOT NULL,
    "minuteLimit" INTEGER,
    "minuteRemaining" INTEGER,
    "minute" INTEGER,

    PRIMARY KEY ("accountId", "month", "keyId", "channel"),
    CONSTRAINT "Counter_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "UsageDay" (
    "accountId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "integrationId" TEXT NOT NULL,
    "keyId" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "endpoint" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "errors" INTEGER NOT NULL,
    "refused" INTEGER NOT NULL,
    "timed" INTEGER NOT NULL,
    "latencyMs" BIGINT NOT NULL,

    PRIMARY KEY ("accountId", "day", "integrationId", "keyId", "channel", "endpoint"),
    CONSTRAINT "UsageDay_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ErrorDay" (
    "accountId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "integrationId" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    PRIMARY KEY ("accountId", "day", "integrationId", "code"),
    CONSTRAINT "ErrorDay_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SignalDay" (
    "accountId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "integrationId" TEXT NOT NULL,
    "keyId" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "signal" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    PRIMARY KEY ("accountId", "day", "integrationId", "keyId", "channel", "signal"),
    CONSTRAINT "SignalDay_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "UsageMinute" (
    "accountId" TEXT NOT NULL,
    "minute" INTEGER NOT NULL,
    "integrationId" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "errors" INTEGER NOT NULL,
    "refused" INTEGER NOT NULL,

    PRIMARY KEY ("accountId", "minute", "integrationId"),
    CONSTRAINT "UsageMinute_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "BusiestMinute" (
    "accountId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "integrationId" TEXT NOT NULL,
    "minute" INTEGER NOT NULL,
    "calls" INTEGER NOT NULL,

    PRIMARY KEY ("accountId", "day", "integrationId"),
    CONSTRAINT "BusiestMinute_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "createdBy" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "Invitation_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "lastFour" TEXT NOT NULL,
    "createdBy" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "ApiToken_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Alert" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "occasion" TEXT,
    "type" TEXT NOT NULL,
    "facts" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    CONSTRAINT "Alert_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AlertChannel" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "accountId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "sealedUrl" TEXT,
    "sealedSecret" TEXT,
    "language" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "AlertChannel_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Delivery" (
    "alertId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" DATETIME,
    "triedAt" DATETIME,
    "failure" TEXT,

    PRIMARY KEY ("alertId", "channelId"),
    CONSTRAINT "Delivery_alertId_fkey" FOREIGN KEY ("alertId") REFERENCES "Alert" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Delivery_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "AlertChannel" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE INDEX "SignInLink_userId_idx" ON "SignInLink"("userId");

-- CreateIndex
CREATE INDEX "Attempt_expiresAt_idx" ON "Attempt"("expiresAt");

-- CreateIndex
CREATE INDEX "Membership_accountId_idx" ON "Membership"("accountId");

-- CreateIndex
CREATE INDEX "Change_accountId_at_idx" ON "Change"("accountId", "at");

-- CreateIndex
CREATE UNIQUE INDEX "ProviderKey_fingerprint_key" ON "ProviderKey"("fingerprint");

-- CreateIndex
CREATE UNIQUE INDEX "Integration_keyId_key" ON "Integration"("keyId");

-- CreateIndex
CREATE INDEX "Integration_accountId_idx" ON "Integration"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "Token_hash_key" ON "Token"("hash");

-- CreateIndex
CREATE INDEX "Token_integrationId_idx" ON "Token"("integrationId");

-- CreateIndex
CREATE UNIQUE INDEX "Invitation_hash_key" ON "Invitation"("hash");

-- CreateIndex
CREATE INDEX "Invitation_accountId_idx" ON "Invitation"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_hash_key" ON "ApiToken"("hash");

-- CreateIndex
CREATE INDEX "ApiToken_accountId_idx" ON "ApiToken"("accountId");

-- CreateIndex
CREATE INDEX "Alert_accountId_at_idx" ON "Alert"("accountId", "at");

-- CreateIndex
CREATE UNIQUE INDEX "Alert_accountId_occasion_key" ON "Alert"("accountId", "occasion");

-- CreateIndex
CREATE INDEX "AlertChannel_accountId_idx" ON "AlertChannel"("accountId");

-- CreateIndex
CREATE INDEX "Delivery_dueAt_idx" ON "Delivery"("dueAt");

-- CreateIndex
CREATE INDEX "Delivery_channelId_triedAt_idx" ON "Delivery"("channelId", "triedAt");
