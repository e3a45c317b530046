import { api } from "@/lib/contracts/api";
import { userRoute } from "@/lib/http/route";
import { markBrowserKnown } from "@/lib/http/start-session";
import { changeEmail, confirmEmail } from "@/lib/services/sign-in/change-email";

export const POST = userRoute(
  api.changeEmail,
  async ({ runtime, request, user, body, language }) => {
    const { email, isChanged } = await changeEmail(runtime, user, body, language);
    if (isChanged) await markBrowserKnown(runtime, request, email);
    return { email, isChanged };
  },
);

export const PUT = userRoute(
  api.confirmEmail,
  async ({ runtime, request, user, body, language }) => {
    const { email } = await confirmEmail(runtime, user, body.token, language);
    await markBrowserKnown(runtime, request, email);
    return { email };
  },
);
