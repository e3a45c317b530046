import { z } from "zod";
import { ownerRoute } from "@/lib/http/route";
import { renameAccount } from "@/lib/services/accounts/rename-account";

const body = z.object({ name: z.string() });

export const PATCH = ownerRoute({ body }, ({ runtime, account, body }) =>
  renameAccount(runtime, account.id, body.name),
);
