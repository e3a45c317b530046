import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { testChannel } from "@/lib/services/alerts/change-channel";

export const POST = ownerRoute(api.testChannel, ({ runtime, account, params }) =>
  testChannel(runtime, account.id, params.channelId),
);
