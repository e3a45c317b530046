-- CreateEnum
CREATE TYPE "Role" AS ENUM ('owner', 'viewer');

-- CreateEnum
CREATE TYPE "BudgetMode" AS ENUM ('none', 'stop_at_quota', 'cap_dkk');

-- CreateEnum
CREATE TYPE "KeyKind" AS ENUM ('live', 'test');

-- CreateEnum
CREATE TYPE "KeyState" AS ENUM ('ok', 'flagged', 'blocked', 'rejected', 'lost');

-- CreateEnum
CREATE TYPE "Plan" AS ENUM ('hobby', 'basis', 'pro', 'enterprise');

-- CreateEnum
CREATE TYPE "Channel" AS ENUM ('api', 'mcp', 'test');

-- CreateEnum
CREATE TYPE "AlertChannelType" AS ENUM ('email', 'slack', 'webhook');

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "loginEpoch" INTEGER NOT NULL DEFAULT 0,
    "language" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SignInLink" (
    "hash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SignInLink_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "subject" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("subject")
);

-- CreateTable
CREATE TABLE "Membership" (
    "userId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "role" "Role" NOT NULL DEFAULT 'owner',
    "alertsSeenAt" TIMESTAMP(3),

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("userId","accountId")
);

-- CreateTable
CREATE TABLE "Setting" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "isDemo" BOOLEAN NOT NULL DEFAULT false,
    "demoScenario" TEXT,
    "budgetMode" "BudgetMode" NOT NULL DEFAULT 'none',
    "capMicros" BIGINT,
    "alertSettings" TEXT,
    "ledgerVersion" BIGINT NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Change" (
    "id" SERIAL NOT NULL,
    "accountId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "userEmail" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "detail" TEXT NOT NULL,

    CONSTRAINT "Change_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ProviderKey" (
    "id" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "kind" "KeyKind" NOT NULL,
    "lastFour" TEXT NOT NULL,
    "deviceId" TEXT NOT NULL,
    "state" "KeyState" NOT NULL DEFAULT 'ok',

    CONSTRAINT "ProviderKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Integration" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "keyId" TEXT,
    "sealedKey" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "removedAt" TIMESTAMP(3),
    "cache" BOOLEAN NOT NULL DEFAULT true,
    "cacheEpoch" INTEGER NOT NULL DEFAULT 0,
    "batch" BOOLEAN NOT NULL DEFAULT false,
    "monthlyLimit" INTEGER,

    CONSTRAINT "Integration_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Token" (
    "id" TEXT NOT NULL,
    "integrationId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "lastFour" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "revokedAt" TIMESTAMP(3),
    "origins" TEXT,

    CONSTRAINT "Token_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Month" (
    "accountId" TEXT NOT NULL,
    "month" TEXT NOT NULL,
    "plan" "Plan" NOT NULL,
    "planRevision" INTEGER NOT NULL,
    "apiQuota" INTEGER,
    "mcpQuota" INTEGER,
    "testQuota" INTEGER,
    "feeMicros" BIGINT NOT NULL,
    "apiPriceMicros" BIGINT NOT NULL,
    "mcpPriceMicros" BIGINT NOT NULL,
    "raisedCapMicros" BIGINT,
    "overageOffsetMicros" BIGINT NOT NULL,

    CONSTRAINT "Month_pkey" PRIMARY KEY ("accountId","month")
);

-- CreateTable
CREATE TABLE "Counter" (
    "accountId" TEXT NOT NULL,
    "month" TEXT NOT NULL,
    "keyId" TEXT NOT NULL,
    "channel" "Channel" NOT NULL,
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

    CONSTRAINT "Counter_pkey" PRIMARY KEY ("accountId","month","keyId","channel")
);

-- CreateTable
CREATE TABLE "UsageDay" (
    "accountId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "integrationId" TEXT NOT NULL,
    "keyId" TEXT NOT NULL,
    "channel" "Channel" NOT NULL,
    "endpoint" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "errors" INTEGER NOT NULL,
    "refused" INTEGER NOT NULL,
    "timed" INTEGER NOT NULL,
    "latencyMs" BIGINT NOT NULL,

    CONSTRAINT "UsageDay_pkey" PRIMARY KEY ("accountId","day","integrationId","keyId","channel","endpoint")
);

-- CreateTable
CREATE TABLE "ErrorDay" (
    "accountId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "integrationId" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "ErrorDay_pkey" PRIMARY KEY ("accountId","day","integrationId","code")
);

-- CreateTable
CREATE TABLE "SignalDay" (
    "accountId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "integrationId" TEXT NOT NULL,
    "keyId" TEXT NOT NULL,
    "channel" "Channel" NOT NULL,
    "signal" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "SignalDay_pkey" PRIMARY KEY ("accountId","day","integrationId","keyId","channel","signal")
);

-- CreateTable
CREATE TABLE "UsageMinute" (
    "accountId" TEXT NOT NULL,
    "minute" INTEGER NOT NULL,
    "integrationId" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "errors" INTEGER NOT NULL,
    "refused" INTEGER NOT NULL,

    CONSTRAINT "UsageMinute_pkey" PRIMARY KEY ("accountId","minute","integrationId")
);

-- CreateTable
CREATE TABLE "BusiestMinute" (
    "accountId" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "integrationId" TEXT NOT NULL,
    "minute" INTEGER NOT NULL,
    "calls" INTEGER NOT NULL,

    CONSTRAINT "BusiestMinute_pkey" PRIMARY KEY ("accountId","day","integrationId")
);

-- CreateTable
CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "createdBy" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "lastFour" TEXT NOT NULL,
    "createdBy" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ApiToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Alert" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "occasion" TEXT,
    "type" TEXT NOT NULL,
    "facts" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Alert_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AlertChannel" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "type" "AlertChannelType" NOT NULL,
    "label" TEXT NOT NULL,
    "sealedUrl" TEXT,
    "sealedSecret" TEXT,
    "language" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "AlertChannel_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Delivery" (
    "alertId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMP(3),
    "triedAt" TIMESTAMP(3),
    "failure" TEXT,

    CONSTRAINT "Delivery_pkey" PRIMARY KEY ("alertId","channelId")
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

-- AddForeignKey
ALTER TABLE "SignInLink" ADD CONSTRAINT "SignInLink_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Change" ADD CONSTRAINT "Change_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Integration" ADD CONSTRAINT "Integration_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Integration" ADD CONSTRAINT "Integration_keyId_fkey" FOREIGN KEY ("keyId") REFERENCES "ProviderKey"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Token" ADD CONSTRAINT "Token_integrationId_fkey" FOREIGN KEY ("integrationId") REFERENCES "Integration"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Month" ADD CONSTRAINT "Month_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Counter" ADD CONSTRAINT "Counter_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UsageDay" ADD CONSTRAINT "UsageDay_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ErrorDay" ADD CONSTRAINT "ErrorDay_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SignalDay" ADD CONSTRAINT "SignalDay_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UsageMinute" ADD CONSTRAINT "UsageMinute_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BusiestMinute" ADD CONSTRAINT "BusiestMinute_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Alert" ADD CONSTRAINT "Alert_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AlertChannel" ADD CONSTRAINT "AlertChannel_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_alertId_fkey" FOREIGN KEY ("alertId") REFERENCES "Alert"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "AlertChannel"("id") ON DELETE CASCADE ON UPDATE CASCADE;
