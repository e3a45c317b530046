import { userRoute } from "@/lib/http/route";
import { openDemo } from "@/lib/services/demo/open-demo";

export const POST = userRoute({}, ({ runtime, user, language }) =>
  openDemo(runtime, user.id, language),
);
