import { api } from "@/lib/contracts/api";
import { memberRoute, ownerRoute } from "@/lib/http/route";
import { deleteDemo } from "@/lib/services/demo/delete-demo";
import { jumpDemo } from "@/lib/services/demo/jump-demo";
import { watchDemo } from "@/lib/services/demo/watch-demo";

export const GET = memberRoute(api.watchDemo, ({ runtime, account }) =>
  watchDemo(runtime, account.id),
);

export const PUT = ownerRoute(api.jumpDemo, ({ runtime, account, body }) =>
  jumpDemo(runtime, account.id, body.scenario),
);

export const DELETE = ownerRoute(api.deleteDemo, ({ runtime, account }) =>
  deleteDemo(runtime, account.id),
);
