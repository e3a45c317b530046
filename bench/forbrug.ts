import { Installation } from "@/lib/testing/installation";
import { CORES, pin } from "./machine";

/** Takes something to do when this part of the run ends, however it ends. */
export type Defer = (cleanUp: () => Promise<unknown>) => void;

export async function startPinned(forbrug: Installation) {
  await forbrug.start();
  pin(forbrug.server.pid, CORES.measured);
}

/** The built server with its default settings, on the measured core, with one empty account. */
export async function startForbrug(upstreamUrl: string, defer: Defer) {
  const forbrug = await Installation.create(upstreamUrl);
  defer(() => forbrug.remove());
  await startPinned(forbrug);
  const account = await (await forbrug.claim()).createAccount("Benchmark");
  return { forbrug, account };
}
