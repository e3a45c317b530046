import { z } from "zod";
import type { Account } from "@/lib/core/account";
import { SCENARIO_NAMES } from "@/lib/core/demo-scenarios";
import { LANGUAGES } from "@/lib/core/language";
import {
  roleInput,
  setupInput,
  joinInput,
  passwordChange,
  type AccessView,
  type SessionList,
} from "./access";
import { activityQuery, activityReport, failuresQuery, failuresReport } from "./activity";
import { termsChange, type DemoView, type AccountList, type TermsReport } from "./account";
import { channelInput, alertSettingsInput, type AlertsView } from "./alerts";
import {
  amountInput,
  budgetInput,
  type BudgetView,
  type BudgetPreview,
  type TermsPreview,
} from "./budget";
import { monthQuery, filterSchema } from "./filter";
import { forecastReport } from "./forecast";
import {
  integrationChange,
  keyInput,
  modeInput,
  moveInput,
  removalQuery,
  tokenInput,
  type IntegrationList,
  type IssuedToken,
} from "./keys";
import { mailChoice, type MailView } from "./mail";
import type { Overview } from "./overview";
import {
  simulationInput,
  simulationReport,
  type AccountPosition,
  type MonthOfTraffic,
} from "./planning";
import { linkInput, passwordProof } from "./recovery";
import { reviewQuery, type Review } from "./review";
import { statementReport, csvQuery, usageCsvQuery } from "./statement";
import { accountStatus } from "./status";
import { usageReport, savingsQuery, savingsReport } from "./usage";

export interface RouteSchemas {
  /** Puts the route in the OpenAPI document, which lists what an API token may call. */
  summary?: string;
  query?: z.ZodObject;
  /** Without one, the body may have no fields. */
  body?: z.ZodType;
  /** A schema of JSON, or the media type of a file. Without one, the route answers 204. */
  answer?: z.ZodType | `${string}/${string}`;
}

/** An answer that only the pages read needs a type, but no schema for OpenAPI. */
const json = <Answer>() => z.custom<Answer>();

const nameInput = z.object({ name: z.string() });

/** What each route in lib/contracts/routes.ts takes and answers. */
export const SCHEMAS = {
  // Sign-in and the server
  claimSetup: { body: setupInput, answer: json<{ id: string; email: string }>() },
  acceptInvitation: { body: joinInput, answer: json<{ accountId: string }>() },
  setLanguage: { body: z.object({ language: z.enum(LANGUAGES) }) },
  changePassword: { body: passwordChange },
  listSessions: { answer: json<SessionList>() },
  endOtherSessions: {},
  endSession: {},
  unlinkIdentity: {},
  getHealth: { answer: json<{ status: "ok" | "database_unavailable"; version: string }>() },
  getOpenApi: { answer: json<{ openapi: string }>() },

  // Getting back in, and a user's own login
  requestReset: { body: z.object({ email: z.string() }) },
  checkResetLink: { body: linkInput, answer: json<{ email: string }>() },
  resetPassword: { body: linkInput.extend({ password: z.string() }) },
  makeResetLink: { answer: json<{ url: string; expiresAt: string }>() },
  changeEmail: {
    body: passwordProof.extend({ email: z.string() }),
    answer: json<{ email: string; isChanged: boolean }>(),
  },
  checkEmailLink: { body: linkInput, answer: json<{ email: string; replaces: string }>() },
  confirmEmail: { body: linkInput, answer: json<{ email: string }>() },
  deleteUser: { body: passwordProof },

  // Accounts
  listAccounts: { answer: json<AccountList>() },
  getOverview: { answer: json<Overview>() },
  exportStatements: { query: csvQuery, answer: "text/csv" },
  createAccount: { body: nameInput, answer: json<Account>() },
  renameAccount: { body: nameInput },
  deleteAccount: { query: nameInput.partial() },
  exportAccount: { answer: "application/json" },
  getTerms: { answer: json<TermsReport>() },
  correctTerms: { body: termsChange, answer: json<TermsReport>() },
  previewTerms: { body: termsChange, answer: json<TermsPreview>() },
  openDemo: { answer: json<{ id: string }>() },
  watchDemo: { answer: json<DemoView>() },
  jumpDemo: { body: z.object({ scenario: z.enum(SCENARIO_NAMES) }), answer: json<DemoView>() },
  deleteDemo: {},

  // Reports
  getUsage: {
    summary: "Usage by day, integration and endpoint",
    query: filterSchema,
    answer: usageReport,
  },
  getActivity: {
    summary: "Calls, errors and latency by the hour or the minute",
    query: activityQuery,
    answer: activityReport,
  },
  getFailures: {
    summary: "Errors and refusals, by time, route and code",
    query: failuresQuery,
    answer: failuresReport,
  },
  getStatus: { summary: "Where the month stands", query: monthQuery, answer: accountStatus },
  getForecast: { summary: "Where the month is expected to end", answer: forecastReport },
  getSavings: {
    summary: "What the cache saved, and what wastes calls",
    query: savingsQuery,
    answer: savingsReport,
  },
  runSimulation: {
    summary: "What a plan and a cap would do",
    body: simulationInput,
    answer: simulationReport,
  },
  getStatement: {
    summary: "A month's bill, line by line",
    query: monthQuery,
    answer: statementReport,
  },
  exportStatement: {
    summary: "The statement for a spreadsheet",
    query: csvQuery,
    answer: "text/csv",
  },
  exportUsage: {
    summary: "Daily usage for a spreadsheet",
    query: usageCsvQuery,
    answer: "text/csv",
  },
  getMetrics: { summary: "Metrics for Prometheus", answer: "text/plain" },
  getReview: { query: reviewQuery, answer: json<Review>() },
  getPosition: { answer: json<AccountPosition>() },
  getTraffic: { query: monthQuery, answer: json<MonthOfTraffic>() },

  // The budget
  getBudget: { answer: json<BudgetView>() },
  setBudget: { body: budgetInput, answer: json<BudgetView>() },
  previewBudget: { body: budgetInput, answer: json<BudgetPreview>() },
  setOverage: { body: z.object({ overageDkk: amountInput }) },

  // Integrations, with their keys and tokens
  getIntegrations: { answer: json<IntegrationList>() },
  addIntegration: { body: nameInput.extend(modeInput.shape), answer: json<IssuedToken>() },
  changeIntegration: { body: integrationChange },
  moveIntegration: { body: moveInput, answer: json<IssuedToken>() },
  removeIntegration: { query: removalQuery },
  purgeCache: {},
  replaceKey: { body: keyInput },
  issueToken: { body: tokenInput, answer: json<IssuedToken>() },
  setSites: { body: tokenInput.pick({ origins: true }) },
  revokeToken: {},
  rotateToken: {
    body: z.object({ overlap: z.boolean().default(true) }),
    answer: json<IssuedToken>(),
  },
  checkKey: { body: z.object({ integrationId: z.string().optional() }) },

  // Alerts
  getAlerts: { answer: json<AlertsView>() },
  setAlertSettings: { body: alertSettingsInput },
  addChannel: { body: channelInput, answer: json<{ id: string; secret?: string }>() },
  removeChannel: {},
  testChannel: {},

  // Mail
  getMail: { answer: json<MailView>() },
  chooseMail: { body: mailChoice },
  askToStopMail: { answer: "text/html" },
  stopMail: {},

  // Access
  getAccess: { answer: json<AccessView>() },
  invite: { body: roleInput, answer: json<{ id: string; url: string; expiresAt: string }>() },
  withdrawInvitation: {},
  changeRole: { body: roleInput },
  removeMember: {},
  leaveAccount: {},
  issueApiToken: { body: nameInput, answer: json<IssuedToken>() },
  revokeApiToken: {},
} satisfies Record<string, RouteSchemas>;

/** The body of every 4xx and 5xx answer. `message` is in the user's language. */
export const refusal = z.object({
  error: z.object({ code: z.string(), message: z.string(), field: z.string().optional() }),
});
export type Refusal = z.infer<typeof refusal>;
