import { z } from "zod";
import { filterSchema } from "./filter";

/** As people write times: to the minute or finer, and with `Z` or an offset, whose `+` may be unescaped. */
const time = z
  .string()
  .transform((text) =>
    text.replace(/ (?=\d\d:\d\d$)(?<=T.+ )/, "+").replace(/(T\d\d:\d\d)(?=[Z+-])/, "$1:00"),
  )
  .pipe(z.union([z.iso.datetime({ offset: true }), z.iso.date()], "2026-11-30T14:00:00Z"));

export const activityQuery = filterSchema.pick({ integration: true, endpoint: true }).extend({
  from: time.optional().describe("An ISO 8601 time. A day before `to` by default"),
  to: time.optional().describe("The first time that is left out. Now by default"),
});

export const failuresQuery = activityQuery.extend({ code: z.string().max(64).optional() });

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

export const activityReport = z.object({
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
        kind: z.enum(["error", "refusal"]),
        count: z.int(),
      }),
    )
    .describe("Newest first. At most 500, among which each integration's every code has a turn"),
  total: z.int().describe("The requests that failed, listed or not"),
});

export type ActivityQuery = z.infer<typeof activityQuery>;
export type FailuresQuery = z.infer<typeof failuresQuery>;
export type ActivityFigures = z.infer<typeof figures>;
export type ActivityReport = z.infer<typeof activityReport>;
export type FailuresReport = z.infer<typeof failuresReport>;
