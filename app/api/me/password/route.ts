import { api } from "@/lib/contracts/api";
import { userRoute } from "@/lib/http/route";
import { startLogin } from "@/lib/http/start-login";
import { changePassword } from "@/lib/services/sign-in/change-password";

export const PUT = userRoute(api.changePassword, async ({ runtime, request, user, body }) => {
  await startLogin(runtime, request, await changePassword(runtime, user, body));
});
