import { randomUUID } from "node:crypto";
import { LENT_POSTGRES } from "@/lib/testing/lent-postgres";
import { startForbrug, startPinned, type Defer } from "./forbrug";
import { MIXED_PATHS } from "./load";
import { printAgainstFirst, takeTurns, type Schedule, type StartProxy } from "./rounds";

const onSqlite: StartProxy = async (upstreamUrl, defer) => {
  const { forbrug, tokens, ...proxy } = await startForbrug(upstreamUrl, defer);
  const common = { urls: [forbrug.gatewayUrl], tokens };
  const targets = [
    { ...common, name: "One integration" },
    {
      ...common,
      name: "Every reply stored in the cache",
      paths: ["/vejnavne/autocomplete?kept=1&q=#"],
    },
    { ...common, name: "Cache hits", paths: ["/postnumre/8000"] },
  ];
  return { ...proxy, targets };
};

const withFifty: StartProxy = async (upstreamUrl, defer) => {
  const { forbrug, tokens, ...proxy } = await startForbrug(upstreamUrl, defer, 50);
  return {
    ...proxy,
    targets: [
      {
        name: "50 integrations on mixed paths",
        urls: [forbrug.gatewayUrl],
        tokens,
        paths: MIXED_PATHS,
      },
    ],
  };
};

const onPostgres: StartProxy = async (upstreamUrl, defer) => {
  const settings = { DATABASE_URL: LENT_POSTGRES, APP_SECRET: randomUUID() };
  const { forbrug, tokens, ...proxy } = await startForbrug(upstreamUrl, defer, 1, settings);
  const replica = await forbrug.replica();
  defer(() => replica.remove());
  await startPinned(replica);
  const targets = [
    { name: "PostgreSQL, one replica", urls: [forbrug.gatewayUrl], tokens },
    {
      name: "PostgreSQL, two replicas on one core",
      urls: [forbrug.gatewayUrl, replica.gatewayUrl],
      tokens,
    },
  ];
  return { ...proxy, pids: [...proxy.pids, ...replica.server.pids], targets };
};

export async function benchWorkloads(schedule: Schedule, defer: Defer) {
  // The machine's speed drifts, so fifty integrations take their turn just before the one.
  const [fifty, one, ...rest] = await takeTurns([withFifty, onSqlite, onPostgres], schedule, defer);
  if (one && fifty) printAgainstFirst([one, fifty, ...rest]);
}
