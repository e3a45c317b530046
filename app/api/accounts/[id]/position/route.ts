import { api } from "@/lib/contracts/api";
import { memberRoute } from "@/lib/http/route";
import { getPosition } from "@/lib/services/planning/get-position";

export const GET = memberRoute(api.getPosition, ({ runtime, account }) =>
  getPosition(runtime, account.id),
);
