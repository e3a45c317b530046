import { api } from "@/lib/contracts/api";
import { readerRoute } from "@/lib/http/route";
import { getActivity } from "@/lib/services/activity/get-activity";

export const GET = readerRoute(
  api.getActivity,
  ({ runtime, account, query, language, ...access }) =>
    getActivity(runtime, account.id, query, {
      language,
      memberOf: "user" in access ? account : undefined,
    }),
);
