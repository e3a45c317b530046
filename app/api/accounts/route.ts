import { api } from "@/lib/contracts/api";
import { founderRoute, userRoute } from "@/lib/http/route";
import { createAccount } from "@/lib/services/accounts/create-account";
import { listAccounts } from "@/lib/services/accounts/list-accounts";

export const GET = userRoute(api.listAccounts, ({ runtime, user }) =>
  listAccounts(runtime, user.id),
);

export const POST = founderRoute(api.createAccount, ({ runtime, user, body, language }) =>
  createAccount(runtime, user, body.name, language),
);
