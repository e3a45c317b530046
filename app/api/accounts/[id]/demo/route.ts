import { z } from "zod";
import { SCENARIO_NAMES } from "@/lib/demo/scenarios";
import { memberRoute, ownerRoute } from "@/lib/http/route";
import { deleteDemo } from "@/lib/services/demo/delete-demo";
import { jumpDemo } from "@/lib/services/demo/jump-demo";
import { watchDemo } from "@/lib/services/demo/watch-demo";

export const GET = memberRoute({}, ({ runtime, account }) => watchDemo(runtime, account.id));

export const PUT = ownerRoute(
  { body: z.object({ scenario: z.enum(SCENARIO_NAMES) }) },
  ({ runtime, account, body }) => jumpDemo(runtime, account.id, body.scenario),
);

export const DELETE = ownerRoute({}, ({ runtime, account }) => deleteDemo(runtime, account.id));
