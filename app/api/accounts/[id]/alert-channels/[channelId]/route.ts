import { pathIds } from "@/lib/http/input";
import { ownerRoute } from "@/lib/http/route";
import { removeChannel } from "@/lib/services/alerts/change-channel";

export const DELETE = ownerRoute(
  { params: pathIds("channelId") },
  ({ runtime, account, params, by }) => removeChannel(runtime, account.id, params.channelId, by),
);
