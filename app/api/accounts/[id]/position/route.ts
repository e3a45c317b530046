import { accountRoute } from "@/lib/http/route";
import { getPosition } from "@/lib/services/planning/get-position";

export const GET = accountRoute({}, ({ runtime, account }) => getPosition(runtime, account.id));
