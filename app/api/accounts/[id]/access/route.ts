import { memberRoute } from "@/lib/http/route";
import { getAccess } from "@/lib/services/access/get-access";

export const GET = memberRoute({}, ({ runtime, account }) => getAccess(runtime, account.id));
