import { memberRoute } from "@/lib/http/route";
import { getAlerts } from "@/lib/services/alerts/get-alerts";

export const GET = memberRoute({}, ({ runtime, account, language }) =>
  getAlerts(runtime, account, language),
);
