import { api } from "@/lib/contracts/api";
import { readerRoute } from "@/lib/http/route";
import { getForecast } from "@/lib/services/planning/get-forecast";

export const GET = readerRoute(api.getForecast, ({ runtime, account }) =>
  getForecast(runtime, account.id),
);
