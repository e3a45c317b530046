import { z } from "zod";
import { ownerRoute } from "@/lib/http/route";
import { invite } from "@/lib/services/access/invite";
import { ROLES } from "@/lib/store/members";

export const POST = ownerRoute(
  { body: z.object({ role: z.enum(ROLES) }) },
  ({ runtime, account, body, by }) => invite(runtime, account, body.role, by),
);
