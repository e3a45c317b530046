import { z } from "zod";
import { WASTE_PATTERNS } from "@/lib/core/usage/signals";
import { filterSchema, periodQuery } from "./filter";

const counts = z.object({
  calls: z.int(),
  errors: z.int(),
  refused: z.int().describe("Answered with 429. Neither calls nor errors"),
});

const share = counts.extend({
  latencyMs: z.int().nullable().describe("The mean time to the provider's first byte"),
});

const usageDay = counts.extend({
  date: z.iso.date(),
  busiestMinute: z
    .object({ at: z.iso.datetime(), calls: z.int() })
    .nullable()
    .describe("Not narrowed by `endpoint`"),
});

export const usageReport = z.object({
  filter: filterSchema.describe("The query as it was read"),
  days: z.array(usageDay).describe("In UTC, oldest first and without gaps"),
  total: counts,
  busiestDay: z
    .object({ date: z.iso.date(), calls: z.int() })
    .nullable()
    .describe("The later day of a tie"),
  firstDay: z.iso.date().nullable().describe("The account's first day with traffic"),
  integrations: z
    .array(share.extend({ id: z.string(), name: z.string(), removed: z.boolean() }))
    .describe("Most calls first. Not narrowed by `integration`"),
  endpoints: z
    .array(share.extend({ endpoint: z.string() }))
    .describe("Most calls first. Not narrowed by `endpoint`"),
  errorCodes: z
    .array(z.object({ code: z.string(), kind: z.enum(["error", "refusal"]), count: z.int() }))
    .describe("Not narrowed by `endpoint`"),
  lastHour: z
    .array(counts.extend({ at: z.iso.datetime() }))
    .describe("The whole account's last 60 minutes"),
});

export type UsageReport = z.infer<typeof usageReport>;
export type UsageDay = z.infer<typeof usageDay>;
export type Share = z.infer<typeof share>;

export const savingsQuery = periodQuery.extend(filterSchema.pick({ integration: true }).shape);

const worth = z.object({
  count: z.int(),
  dkk: z.string().describe("The overage that so many calls more, or fewer, would have made"),
});

export const savingsReport = z.object({
  cache: worth.describe("Requests that the cache answered"),
  rescued: z
    .int()
    .describe("Requests that got an expired reply while the provider failed or was slow"),
  findings: z.array(
    worth.extend({ habit: z.enum(WASTE_PATTERNS), integrationId: z.string(), name: z.string() }),
  ),
});

export type SavingsReport = z.infer<typeof savingsReport>;

export type SavingsQuery = z.infer<typeof savingsQuery>;
