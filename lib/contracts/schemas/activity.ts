import { z } from "zod";
import { tidyIsoTime } from "@/lib/core/iso-time";
import { MOST_FAILURES } from "@/lib/core/usage/activity";
import { filterSchema } from "./filter";

const time = z
  .string()
  .transform(tidyIsoTime)
  .pipe(z.union([z.iso.datetime({ offset: true }), z.iso.date()], "2026-11-30T14:00:00Z"));

export const activityQuery = filterSchema.pick({ integration: true, endpoint: true }).extend({
  from: time.optional().describe("An ISO 8601 time. A day before `to` by default"),
  to: time.optional().describe("The first time that is left out. Now by default"),
});

export const failuresQuery = activityQuery.extend({
  code: z.string().max(64).optional(),
  limit: z.coerce
    .number<string>()
    .int()
    .min(1)
    .max(MOST_FAILURES)
    .optional()
    .describe("The most rows to list"),
});

const percentile = z.number().nullable().describe("Of the provider's latency, to within 20 %");

const figures = z.object({
  calls: z.int(),
  errors: z.int(),
  refused: z.int(),
  cacheHits: z.int(),
  p50Ms: percentile,
  p95Ms: percentile,
});

const keptFrom = z.iso.datetime().describe("Nothing earlier is known by the hour");

const mark = z.object({
  kind: z.enum(["incident", "alert", "change"]),
  at: z.iso.datetime(),
  until: z.iso.datetime().nullable().optional().describe("An incident's end. Null while it lasts"),
  title: z.string(),
  by: z.string().optional().describe("Who made a change"),
});

const failureKind = z.enum(["error", "refusal"]);

export const activityReport = z.object({
  now: z.iso.datetime(),
  step: z.enum(["minute", "hour"]).describe("Minutes for up to three hours of the last three days"),
  keptFrom,
  points: z
    .array(
      figures.extend({
        at: z.iso.datetime(),
        callsBy: z.array(z.int()).describe("The calls of each of `integrations`"),
      }),
    )
    .describe(
      "Oldest first and without gaps. Those before `keptFrom` and in the future are left out",
    ),
  total: figures,
  integrations: z
    .array(figures.extend({ id: z.string(), name: z.string(), removed: z.boolean() }))
    .describe("Most calls first"),
  marks: z
    .array(mark)
    .describe("Oldest first, and the newest 50 of each kind. An API token gets only incidents"),
});

export const failuresReport = z.object({
  keptFrom,
  failures: z
    .array(
      z.object({
        at: z.iso.datetime().describe("The minute or, after three days, the hour"),
        integrationId: z.string(),
        name: z.string(),
        route: z.string().describe("A template such as /adresser/{id}, or * for any other"),
        status: z.int(),
        code: z.string(),
        kind: failureKind,
        count: z.int(),
      }),
    )
    .describe("Newest first. At most 500, among which each integration's every code has a turn"),
  total: z.int().describe("The requests that failed, listed or not"),
  codes: z
    .array(z.object({ code: z.string(), kind: failureKind, count: z.int() }))
    .describe("Every code in the range, whichever `code` was asked for. Most failures first"),
});

export type ActivityQuery = z.infer<typeof activityQuery>;
export type FailuresQuery = z.infer<typeof failuresQuery>;
export type ActivityFigures = z.infer<typeof figures>;
export type Mark = z.infer<typeof mark>;
export type ActivityReport = z.infer<typeof activityReport>;
export type FailuresReport = z.infer<typeof failuresReport>;
