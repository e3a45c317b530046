import { api } from "@/lib/contracts/api";
import { readerRoute } from "@/lib/http/route";
import { runSimulation } from "@/lib/services/planning/run-simulation";
import { queued } from "@/lib/services/usage/long-reports";

export const POST = readerRoute(api.runSimulation, ({ runtime, account, body }) =>
  queued(runtime, () => runSimulation(runtime, account.id, body)),
);
