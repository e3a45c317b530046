import { api } from "@/lib/contracts/api";
import { readerRoute } from "@/lib/http/route";
import { getSavings } from "@/lib/services/usage/get-savings";
import { queuedIfLong } from "@/lib/services/usage/long-reports";

export const GET = readerRoute(api.getSavings, ({ runtime, account, query }) =>
  queuedIfLong(runtime, query, () => getSavings(runtime, account.id, query)),
);
