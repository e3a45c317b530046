import { readerRoute } from "@/lib/http/route";
import { getSavings, savingsQuery } from "@/lib/services/usage/get-savings";

export const GET = readerRoute({ query: savingsQuery }, ({ runtime, account, query }) =>
  getSavings(runtime, account.id, query),
);
