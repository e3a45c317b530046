import { api } from "@/lib/contracts/api";
import { peerOf } from "@/lib/http/address";
import { publicRoute } from "@/lib/http/route";
import { startSession } from "@/lib/http/start-session";
import { claimSetup } from "@/lib/services/sign-in/claim-setup";

export const POST = publicRoute(api.claimSetup, async ({ runtime, request, body }) => {
  const owner = await claimSetup(runtime, body, peerOf(request));
  await startSession(runtime, request, owner);
  return { id: owner.id, email: owner.email };
});
