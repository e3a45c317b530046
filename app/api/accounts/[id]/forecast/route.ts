import { readerRoute } from "@/lib/http/route";
import { getForecast } from "@/lib/services/planning/get-forecast";

export const GET = readerRoute({}, ({ runtime, account }) => getForecast(runtime, account.id));
