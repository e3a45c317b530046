import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { addChannel } from "@/lib/services/alerts/add-channel";

export const POST = ownerRoute(api.addChannel, ({ runtime, account, body, language, by }) =>
  addChannel(runtime, account.id, { language, ...body }, by),
);
