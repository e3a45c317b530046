import { api } from "@/lib/contracts/api";
import { userRoute } from "@/lib/http/route";
import { startSession } from "@/lib/http/start-session";
import { changePassword } from "@/lib/services/sign-in/change-password";

export const PUT = userRoute(api.changePassword, async ({ runtime, request, user, body }) => {
  await startSession(runtime, request, await changePassword(runtime, user, body));
});
