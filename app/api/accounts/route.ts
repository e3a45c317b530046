import { z } from "zod";
import { userRoute } from "@/lib/http/route";
import { createAccount } from "@/lib/services/accounts/create-account";

export const GET = userRoute({}, async ({ runtime, user }) => ({
  accounts: await runtime.store.accounts.listFor(user.id),
}));

export const POST = userRoute({ body: z.object({ name: z.string() }) }, ({ runtime, user, body }) =>
  createAccount(runtime, user.id, body.name),
);
