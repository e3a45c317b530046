import { memberRoute } from "@/lib/http/route";
import { changeMember } from "@/lib/services/access/change-member";

/** Leaving is the one change that a viewer can make. */
export const DELETE = memberRoute({}, ({ runtime, account, user, by }) =>
  changeMember(runtime, account.id, user.id, null, by),
);
