import { memberRoute } from "@/lib/http/route";
import { getPosition } from "@/lib/services/planning/get-position";

export const GET = memberRoute({}, ({ runtime, account }) => getPosition(runtime, account.id));
