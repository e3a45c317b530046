import { api } from "@/lib/contracts/api";
import { memberRoute } from "@/lib/http/route";
import { getReview } from "@/lib/services/review/get-review";

export const GET = memberRoute(api.getReview, ({ runtime, account, query }) =>
  getReview(runtime, account, query.timeZone),
);
