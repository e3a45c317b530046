// Preloaded into the server. On SIGUSR2, the process has the mishap that MISHAP names.
import { join } from "node:path";
import Sqlite from "better-sqlite3";

const kept = [];

function inTransaction(signal) {
  kept.push(new Sqlite(join(process.env.DATA_DIR, "forbrug.db")).exec("BEGIN IMMEDIATE"));
  process.kill(process.pid, signal);
}

const MISHAPS = {
  hangs: () => process.kill(process.pid, "SIGSTOP"),
  "is killed in a transaction": () => inTransaction("SIGKILL"),
  "hangs in a transaction": () => inTransaction("SIGSTOP"),
  "runs out of memory"() {
    for (;;) kept.push(Array(100_000).fill(0.5));
  },
};

process.on("SIGUSR2", MISHAPS[process.env.MISHAP]);
