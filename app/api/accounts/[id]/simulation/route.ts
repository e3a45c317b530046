import { readerRoute } from "@/lib/http/route";
import { runSimulation, simulationInput } from "@/lib/services/planning/run-simulation";

export const POST = readerRoute({ body: simulationInput }, ({ runtime, account, body }) =>
  runSimulation(runtime, account.id, body),
);
