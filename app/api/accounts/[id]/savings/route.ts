import { api } from "@/lib/contracts/api";
import { readerRoute } from "@/lib/http/route";
import { getSavings } from "@/lib/services/usage/get-savings";

export const GET = readerRoute(api.getSavings, ({ runtime, account, query }) =>
  getSavings(runtime, account.id, query),
);
