import { api } from "@/lib/contracts/api";
import { peerOf } from "@/lib/http/address";
import { publicRoute } from "@/lib/http/route";
import { startSession } from "@/lib/http/start-session";
import { acceptInvitation } from "@/lib/services/access/accept-invitation";

export const POST = publicRoute(api.acceptInvitation, async (call) => {
  const { runtime, request, user, body, language } = call;
  const joined = await acceptInvitation(runtime, { ...body, language }, user, peerOf(request));
  if (joined.user.id !== user?.id) await startSession(runtime, request, joined.user);
  return { accountId: joined.accountId };
});
