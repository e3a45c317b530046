import { api } from "@/lib/contracts/api";
import { memberRoute } from "@/lib/http/route";
import { getAccess } from "@/lib/services/access/get-access";

export const GET = memberRoute(api.getAccess, ({ runtime, account }) =>
  getAccess(runtime, account.id),
);
