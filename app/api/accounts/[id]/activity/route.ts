import { api } from "@/lib/contracts/api";
import { readerRoute } from "@/lib/http/route";
import { getActivity } from "@/lib/services/activity/get-activity";

export const GET = readerRoute(api.getActivity, ({ runtime, account, query }) =>
  getActivity(runtime, account.id, query),
);
