import { api } from "@/lib/contracts/api";
import { readerRoute } from "@/lib/http/route";
import { getStatus } from "@/lib/services/status/get-status";

export const GET = readerRoute(api.getStatus, ({ runtime, account, query }) =>
  getStatus(runtime, account.id, query.month),
);
