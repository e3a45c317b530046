import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { setAlertSettings } from "@/lib/services/alerts/set-alert-settings";

export const PUT = ownerRoute(api.setAlertSettings, ({ runtime, account, body, by }) =>
  setAlertSettings(runtime, account.id, body, by),
);
