import { z } from "zod";
import { userRoute } from "@/lib/http/route";
import { startLogin } from "@/lib/http/start-login";
import { changePassword } from "@/lib/services/sign-in/change-password";

const body = z.object({ currentPassword: z.string(), password: z.string() });

export const PUT = userRoute({ body }, async ({ runtime, request, user, body }) => {
  await startLogin(runtime, request, await changePassword(runtime, user, body));
});
