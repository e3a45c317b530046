import { api } from "@/lib/contracts/api";
import { readerRoute } from "@/lib/http/route";
import { runSimulation } from "@/lib/services/planning/run-simulation";

export const POST = readerRoute(api.runSimulation, ({ runtime, account, body }) =>
  runSimulation(runtime, account.id, body),
);
