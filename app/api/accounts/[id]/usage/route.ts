import { api } from "@/lib/contracts/api";
import { readerRoute } from "@/lib/http/route";
import { getUsage } from "@/lib/services/usage/get-usage";

export const GET = readerRoute(api.getUsage, ({ runtime, account, query }) =>
  getUsage(runtime, account.id, query),
);
