import { ownerRoute } from "@/lib/http/route";
import { alertSettingsInput, setAlertSettings } from "@/lib/services/alerts/set-alert-settings";

export const PUT = ownerRoute({ body: alertSettingsInput }, ({ runtime, account, body, by }) =>
  setAlertSettings(runtime, account.id, body, by),
);
