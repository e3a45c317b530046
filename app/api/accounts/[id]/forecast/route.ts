import { accountRoute } from "@/lib/http/route";
import { getForecast } from "@/lib/services/planning/get-forecast";

export const GET = accountRoute({}, ({ runtime, account }) => getForecast(runtime, account.id));
