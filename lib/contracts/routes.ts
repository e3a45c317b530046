import type { SCHEMAS } from "@/lib/contracts/schemas";

export type RouteName = keyof typeof SCHEMAS;
export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

const ACCOUNT = "/api/accounts/{id}";
const INTEGRATION = `${ACCOUNT}/integrations/{integrationId}` as const;

/** Each route's method and path. Its schemas are kept apart, so that no page loads zod. */
export const ROUTES = {
  // Sign-in and the server
  claimSetup: ["POST", "/api/setup"],
  acceptInvitation: ["POST", "/api/invitation"],
  setLanguage: ["PATCH", "/api/me"],
  changePassword: ["PUT", "/api/me/password"],
  listSessions: ["GET", "/api/me/sessions"],
  endOtherSessions: ["DELETE", "/api/me/sessions"],
  endSession: ["DELETE", "/api/me/sessions/{sessionId}"],
  unlinkIdentity: ["DELETE", "/api/me/identity"],
  getHealth: ["GET", "/api/health"],
  getOpenApi: ["GET", "/api/openapi.json"],

  // Getting back in, and a user's own login
  requestReset: ["POST", "/api/password-reset"],
  checkResetLink: ["POST", "/api/password-reset/check"],
  resetPassword: ["PUT", "/api/password-reset"],
  makeResetLink: ["POST", `${ACCOUNT}/members/{userId}/reset-link`],
  changeEmail: ["POST", "/api/me/email"],
  checkEmailLink: ["POST", "/api/me/email/check"],
  confirmEmail: ["PUT", "/api/me/email"],
  deleteUser: ["DELETE", "/api/me"],

  // Accounts
  listAccounts: ["GET", "/api/accounts"],
  getOverview: ["GET", "/api/overview"],
  exportStatements: ["GET", "/api/statements.csv"],
  createAccount: ["POST", "/api/accounts"],
  renameAccount: ["PATCH", ACCOUNT],
  deleteAccount: ["DELETE", ACCOUNT],
  exportAccount: ["GET", `${ACCOUNT}/export`],
  getTerms: ["GET", `${ACCOUNT}/terms`],
  correctTerms: ["PATCH", `${ACCOUNT}/terms`],
  previewTerms: ["POST", `${ACCOUNT}/terms/preview`],
  openDemo: ["POST", "/api/demo"],
  watchDemo: ["GET", `${ACCOUNT}/demo`],
  jumpDemo: ["PUT", `${ACCOUNT}/demo`],
  deleteDemo: ["DELETE", `${ACCOUNT}/demo`],

  // Reports
  getUsage: ["GET", `${ACCOUNT}/usage`],
  getActivity: ["GET", `${ACCOUNT}/activity`],
  getFailures: ["GET", `${ACCOUNT}/failures`],
  getStatus: ["GET", `${ACCOUNT}/status`],
  getReview: ["GET", `${ACCOUNT}/review`],
  getForecast: ["GET", `${ACCOUNT}/forecast`],
  getSavings: ["GET", `${ACCOUNT}/savings`],
  runSimulation: ["POST", `${ACCOUNT}/simulation`],
  getStatement: ["GET", `${ACCOUNT}/statement`],
  exportStatement: ["GET", `${ACCOUNT}/statement.csv`],
  exportUsage: ["GET", `${ACCOUNT}/usage.csv`],
  getMetrics: ["GET", `${ACCOUNT}/metrics`],
  getPosition: ["GET", `${ACCOUNT}/position`],
  getTraffic: ["GET", `${ACCOUNT}/traffic`],

  // The budget
  getBudget: ["GET", `${ACCOUNT}/budget`],
  setBudget: ["PUT", `${ACCOUNT}/budget`],
  previewBudget: ["POST", `${ACCOUNT}/budget/preview`],
  setOverage: ["PUT", `${ACCOUNT}/overage`],

  // Integrations, with their keys and tokens
  getIntegrations: ["GET", `${ACCOUNT}/integrations`],
  addIntegration: ["POST", `${ACCOUNT}/integrations`],
  changeIntegration: ["PATCH", INTEGRATION],
  moveIntegration: ["POST", `${INTEGRATION}/move`],
  removeIntegration: ["DELETE", INTEGRATION],
  purgeCache: ["DELETE", `${INTEGRATION}/cache`],
  replaceKey: ["PUT", `${INTEGRATION}/key`],
  issueToken: ["POST", `${INTEGRATION}/tokens`],
  setSites: ["PATCH", `${INTEGRATION}/tokens/{tokenId}`],
  revokeToken: ["DELETE", `${INTEGRATION}/tokens/{tokenId}`],
  rotateToken: ["POST", `${INTEGRATION}/tokens/{tokenId}/rotate`],
  checkKey: ["POST", `${ACCOUNT}/key-check`],

  // Alerts
  getAlerts: ["GET", `${ACCOUNT}/alerts`],
  setAlertSettings: ["PUT", `${ACCOUNT}/alert-settings`],
  addChannel: ["POST", `${ACCOUNT}/alert-channels`],
  removeChannel: ["DELETE", `${ACCOUNT}/alert-channels/{channelId}`],
  testChannel: ["POST", `${ACCOUNT}/alert-channels/{channelId}/test`],

  // Mail
  getMail: ["GET", "/api/me/mail"],
  chooseMail: ["PATCH", "/api/me/mail"],
  askToStopMail: ["GET", "/api/unsubscribe/{token}"],
  stopMail: ["POST", "/api/unsubscribe/{token}"],

  // Access
  getAccess: ["GET", `${ACCOUNT}/access`],
  invite: ["POST", `${ACCOUNT}/invitations`],
  withdrawInvitation: ["DELETE", `${ACCOUNT}/invitations/{invitationId}`],
  changeRole: ["PATCH", `${ACCOUNT}/members/{userId}`],
  removeMember: ["DELETE", `${ACCOUNT}/members/{userId}`],
  leaveAccount: ["DELETE", `${ACCOUNT}/membership`],
  issueApiToken: ["POST", `${ACCOUNT}/api-tokens`],
  revokeApiToken: ["DELETE", `${ACCOUNT}/api-tokens/{tokenId}`],
} as const satisfies Record<RouteName, [Method, string]>;

/** next-auth defines the requests under this path, so they have no contracts. */
export const authUrl = (action: string) => `/api/auth/${action}`;

/** next-auth's name for company sign-in, which ends the redirect URI. */
export const COMPANY = "oidc";
