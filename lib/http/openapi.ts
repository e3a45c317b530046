import { z } from "zod";
import { alertEvent } from "@/lib/services/alerts/alert-event";
import { forecastReport } from "@/lib/services/planning/forecast-report";
import { simulationInput, simulationReport } from "@/lib/services/planning/run-simulation";
import { statementReport } from "@/lib/services/statement/statement-json";
import { accountStatus } from "@/lib/services/status/account-status";
import { filterSchema, monthQuery } from "@/lib/services/usage/filter-schema";
import { savingsQuery, savingsReport } from "@/lib/services/usage/get-savings";
import { usageReport } from "@/lib/services/usage/usage-report";
import { csvQuery, usageCsvQuery } from "./download";

interface Operation {
  summary: string;
  query?: z.ZodObject;
  /** Makes it a POST. */
  body?: z.ZodType;
  /** A schema of JSON, or another media type. */
  answer: z.ZodType | string;
}

/** All that an API token may call, under /api/accounts/{id}. */
export const OPERATIONS: Record<string, Operation> = {
  usage: {
    summary: "Usage by day, integration and endpoint",
    query: filterSchema,
    answer: usageReport,
  },
  status: { summary: "Where the month stands", query: monthQuery, answer: accountStatus },
  forecast: { summary: "Where the month is expected to end", answer: forecastReport },
  savings: {
    summary: "What the cache saved, and what wastes calls",
    query: savingsQuery,
    answer: savingsReport,
  },
  simulation: {
    summary: "What a plan and a cap would do",
    body: simulationInput,
    answer: simulationReport,
  },
  statement: {
    summary: "A month's bill, line by line",
    query: monthQuery,
    answer: statementReport,
  },
  "statement.csv": {
    summary: "The statement for a spreadsheet",
    query: csvQuery,
    answer: "text/csv",
  },
  "usage.csv": {
    summary: "Daily usage for a spreadsheet",
    query: usageCsvQuery,
    answer: "text/csv",
  },
  metrics: { summary: "Metrics for Prometheus", answer: "text/plain" },
};

const refusal = z.object({
  error: z.object({ code: z.string(), message: z.string(), field: z.string().optional() }),
});

/** As an input, an object may have more fields, which leaves room to add some. */
function schemaOf(schema: z.ZodType) {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: "input" });
  return rest;
}

const contentOf = (kind: Operation["answer"]) =>
  typeof kind === "string"
    ? { [kind]: { schema: { type: "string" } } }
    : { "application/json": { schema: schemaOf(kind) } };

function pathOf(name: string, { summary, query, body, answer }: Operation) {
  const parameters = Object.entries<z.ZodType>(query?.shape ?? {}).map(([name, schema]) => ({
    name,
    in: "query",
    schema: schemaOf(schema),
  }));
  const operation = {
    operationId: name.replace(".csv", "Csv"),
    summary,
    parameters: [
      { name: "id", in: "path", required: true, schema: { type: "string" } },
      ...parameters,
    ],
    requestBody: body && { required: true, content: contentOf(body) },
    responses: {
      200: { description: summary, content: contentOf(answer) },
      default: { description: "A refusal", content: contentOf(refusal) },
    },
  };
  return [`/api/accounts/{id}/${name}`, { [body ? "post" : "get"]: operation }] as const;
}

export const openApiDocument = (publicUrl: string) => ({
  openapi: "3.1.0",
  info: { title: "Forbrug", version: "1" },
  servers: [{ url: publicUrl }],
  security: [{ apiToken: [] }],
  components: { securitySchemes: { apiToken: { type: "http", scheme: "bearer" } } },
  paths: Object.fromEntries(Object.entries(OPERATIONS).map((entry) => pathOf(...entry))),
  webhooks: {
    alert: {
      post: {
        summary: "An alert, signed as in the Standard Webhooks specification",
        requestBody: { content: contentOf(alertEvent) },
        responses: { "2XX": { description: "Received. Any other answer is retried" } },
      },
    },
  },
});
