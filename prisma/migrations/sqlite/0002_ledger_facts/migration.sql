ALTER TABLE "Integration" ADD COLUMN "capSharePercent" INTEGER NOT NULL DEFAULT 100;

ALTER TABLE "Month" ADD COLUMN "stated" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Month" ADD COLUMN "formerPlans" TEXT NOT NULL DEFAULT '{}';
ALTER TABLE "Month" ADD COLUMN "correctedMicros" BIGINT;
ALTER TABLE "Month" ADD COLUMN "correctedPlan" TEXT;
ALTER TABLE "Month" ADD COLUMN "beginsAtMs" BIGINT;

ALTER TABLE "Counter" ADD COLUMN "adjustment" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Counter" ADD COLUMN "sharedAdjustment" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Counter" ADD COLUMN "runs" TEXT NOT NULL DEFAULT '[]';
ALTER TABLE "Counter" ADD COLUMN "usedAtCorrection" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Counter" ADD COLUMN "quota" INTEGER;
ALTER TABLE "Counter" ADD COLUMN "confirmed" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Counter" ADD COLUMN "overruled" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Counter" ADD COLUMN "doubtedQuota" INTEGER;
ALTER TABLE "Counter" ADD COLUMN "doubtedCalls" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Counter" ADD COLUMN "period" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Counter" ADD COLUMN "recent" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Counter" ADD COLUMN "recentEarlier" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Counter" ADD COLUMN "unanswered" INTEGER NOT NULL DEFAULT 0;

UPDATE "Month" SET "stated" = true WHERE "planRevision" > 0 AND "apiQuota" IS NULL;

-- Each key is taken to have proved the quota that its account had.
UPDATE "Counter" SET "quota" = (
  SELECT CASE "Counter"."channel" WHEN 'api' THEN m."apiQuota" WHEN 'mcp' THEN m."mcpQuota" ELSE m."testQuota" END
  FROM "Month" m WHERE m."accountId" = "Counter"."accountId" AND m."month" <= "Counter"."month"
  ORDER BY m."month" DESC LIMIT 1);
UPDATE "Counter" SET "confirmed" = true WHERE "quota" IS NOT NULL;

-- What replies added on a shared quota belongs to no key.
UPDATE "Counter" SET "sharedAdjustment" = "correction" WHERE "channel" = 'test' OR 'hobby' = COALESCE((
  SELECT m."plan" FROM "Month" m WHERE m."accountId" = "Counter"."accountId" AND m."month" <= "Counter"."month"
  ORDER BY m."month" DESC LIMIT 1), 'hobby');
UPDATE "Counter" SET "adjustment" = "correction" - "sharedAdjustment";

-- Outside calls come first, and then each integration's, in the order of their first days.
-- Calls that the provider did not count come off the start: replies lower a count only inside the quota.
UPDATE "Counter" SET "runs" = '[[0,null]' || COALESCE((
  SELECT group_concat(',[' || MAX(u."from", 0) || ',"' || u."integrationId" || '"]', '' ORDER BY u."from") FROM (
    SELECT d."integrationId", "Counter"."adjustment" - SUM(d."calls")
      + SUM(SUM(d."calls")) OVER (ORDER BY MIN(d."day"), MAX(d."day"), d."integrationId") AS "from"
    FROM "UsageDay" d
    WHERE d."accountId" = "Counter"."accountId" AND d."day" BETWEEN "Counter"."month" || '-01' AND "Counter"."month" || '-31'
      AND d."keyId" = "Counter"."keyId" AND d."channel" = "Counter"."channel" AND d."calls" > 0
    GROUP BY d."integrationId"
  ) u), '') || ']';

-- An offset to the overage becomes the amount that it gave, as of now.
UPDATE "Month" SET "correctedPlan" = "plan", "correctedMicros" = MAX(0, "overageOffsetMicros" + COALESCE((
  SELECT SUM(CASE c."channel"
    WHEN 'api' THEN "Month"."apiPriceMicros" * MAX(0, c."calls" + c."adjustment" - COALESCE("Month"."apiQuota",
      CASE "Month"."plan" WHEN 'basis' THEN 60000 WHEN 'pro' THEN 350000 ELSE 2500000 END))
    WHEN 'mcp' THEN "Month"."mcpPriceMicros" * MAX(0, c."calls" + c."adjustment" - COALESCE("Month"."mcpQuota",
      CASE "Month"."plan" WHEN 'basis' THEN 5000 WHEN 'pro' THEN 25000 ELSE 200000 END))
  END)
  FROM "Counter" c
  WHERE c."accountId" = "Month"."accountId" AND c."month" = "Month"."month" AND "Month"."plan" <> 'hobby'), 0))
WHERE "overageOffsetMicros" <> 0;
UPDATE "Counter" SET "usedAtCorrection" = "calls" + "adjustment";

ALTER TABLE "Counter" DROP COLUMN "correction";
ALTER TABLE "Month" DROP COLUMN "planRevision";
ALTER TABLE "Month" DROP COLUMN "overageOffsetMicros";
