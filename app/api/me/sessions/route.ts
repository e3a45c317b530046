import { api } from "@/lib/contracts/api";
import { userRoute } from "@/lib/http/route";
import { endOtherSessions, listSessions } from "@/lib/services/sign-in/sessions";

export const GET = userRoute(api.listSessions, ({ runtime, user }) => listSessions(runtime, user));

export const DELETE = userRoute(api.endOtherSessions, ({ runtime, user }) =>
  endOtherSessions(runtime, user),
);
