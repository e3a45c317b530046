import { api } from "@/lib/contracts/api";
import { founderRoute } from "@/lib/http/route";
import { openDemo } from "@/lib/services/demo/open-demo";

export const POST = founderRoute(api.openDemo, ({ runtime, user, language }) =>
  openDemo(runtime, user.id, language),
);
