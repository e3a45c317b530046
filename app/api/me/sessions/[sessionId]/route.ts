import { api } from "@/lib/contracts/api";
import { userRoute } from "@/lib/http/route";
import { endSession } from "@/lib/services/sign-in/sessions";

export const DELETE = userRoute(api.endSession, ({ runtime, user, params }) =>
  endSession(runtime, user, params.sessionId),
);
