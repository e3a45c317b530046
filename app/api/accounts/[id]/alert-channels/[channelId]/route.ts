import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { removeChannel } from "@/lib/services/alerts/change-channel";

export const DELETE = ownerRoute(api.removeChannel, ({ runtime, account, params, by }) =>
  removeChannel(runtime, account.id, params.channelId, by),
);
