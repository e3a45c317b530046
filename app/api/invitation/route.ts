import { z } from "zod";
import { peerOf } from "@/lib/http/address";
import { publicRoute } from "@/lib/http/route";
import { startLogin } from "@/lib/http/start-login";
import { acceptInvitation } from "@/lib/services/access/accept-invitation";

const body = z.object({
  token: z.string(),
  email: z.string().optional(),
  password: z.string().optional(),
});

export const POST = publicRoute({ body }, async ({ runtime, request, user, body }) => {
  const joined = await acceptInvitation(runtime, body, user, peerOf(request));
  await startLogin(runtime, request, joined.user);
  return { accountId: joined.accountId };
});
