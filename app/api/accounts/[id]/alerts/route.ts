import { api } from "@/lib/contracts/api";
import { memberRoute } from "@/lib/http/route";
import { getAlerts } from "@/lib/services/alerts/get-alerts";

export const GET = memberRoute(api.getAlerts, ({ runtime, account, language }) =>
  getAlerts(runtime, account, language),
);
