import { pathIds } from "@/lib/http/input";
import { ownerRoute } from "@/lib/http/route";
import { testChannel } from "@/lib/services/alerts/change-channel";

export const POST = ownerRoute({ params: pathIds("channelId") }, ({ runtime, account, params }) =>
  testChannel(runtime, account.id, params.channelId),
);
