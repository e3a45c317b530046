import { z } from "zod";
import { founderRoute, userRoute } from "@/lib/http/route";
import { createAccount } from "@/lib/services/accounts/create-account";

export const GET = userRoute({}, async ({ runtime, user }) => ({
  accounts: await runtime.store.accounts.listFor(user.id),
}));

export const POST = founderRoute(
  { body: z.object({ name: z.string() }) },
  ({ runtime, user, body, language }) => createAccount(runtime, user, body.name, language),
);
