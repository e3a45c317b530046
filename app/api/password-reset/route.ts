import { after } from "next/server";
import { api } from "@/lib/contracts/api";
import { peerOf } from "@/lib/http/address";
import { publicRoute } from "@/lib/http/route";
import { startSession } from "@/lib/http/start-session";
import { requestReset } from "@/lib/services/sign-in/request-reset";
import { resetByLink, tellOfReset } from "@/lib/services/sign-in/reset-password";

export const POST = publicRoute(api.requestReset, async ({ runtime, request, language, body }) => {
  after(await requestReset(runtime, body.email, { peer: peerOf(request), language }));
});

export const PUT = publicRoute(api.resetPassword, async ({ runtime, request, body }) => {
  const user = await resetByLink(runtime, body);
  after(() => tellOfReset(runtime, user));
  await startSession(runtime, request, user);
});
