import { ownerRoute } from "@/lib/http/route";
import { addChannel, channelInput } from "@/lib/services/alerts/add-channel";

export const POST = ownerRoute({ body: channelInput }, ({ runtime, account, body, language, by }) =>
  addChannel(runtime, account.id, { language, ...body }, by),
);
