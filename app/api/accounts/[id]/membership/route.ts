import { api } from "@/lib/contracts/api";
import { memberRoute } from "@/lib/http/route";
import { changeMember } from "@/lib/services/access/change-member";

/** Leaving is the one change that a viewer can make. */
export const DELETE = memberRoute(api.leaveAccount, ({ runtime, account, user, by }) =>
  changeMember(runtime, account.id, user.id, null, by),
);
