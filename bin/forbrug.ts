#!/usr/bin/env node
import { Option, program } from "commander";
import { loadEnvFile, readConfig, readDemoConfig, type Config } from "@/lib/config";
import { checkNodeVersion } from "@/lib/node-version";
import { StartError } from "@/lib/start-error";
import { dashboardHeapLimits } from "@/lib/server/heap";
import { VERSION } from "@/lib/version";
import type { DoctorOptions } from "./commands/doctor";

// Each command is loaded when it runs, so that the gateway's process holds no Next.js or Prisma.

interface ServeOptions {
  only?: "gateway" | "dashboard";
  dev?: boolean;
}

const only = new Option("--only <process>", "run one of the two processes, as a replica").choices([
  "gateway",
  "dashboard",
]);

/** The gateway starts first, and runs the same command again for the dashboard. */
async function serve(config: Config, { only, dev }: ServeOptions, dashboard: () => Promise<void>) {
  if (only === "dashboard" || (!only && !config.gateway)) return dashboard();
  const { serveGateway } = await import("@/lib/server/gateway-process");
  const args = [...program.args, "--only=dashboard"];
  const execArgv = [...(dev ? [] : dashboardHeapLimits(config)), ...process.execArgv];
  await serveGateway(config, only ? undefined : { script: import.meta.filename, args, execArgv });
}

program
  .name("forbrug")
  .hook("preAction", () => checkNodeVersion())
  .description("A usage dashboard and metering proxy for Danadresse accounts.")
  .version(VERSION)
  .addHelpText(
    "afterAll",
    "\nSettings are environment variables, such as DATA_DIR, DATABASE_URL and PORT, or lines in ./.env.",
  );

program
  .command("start")
  .description("serve the dashboard and the gateway")
  .option("--dev", "reload pages as their source changes")
  .addOption(only)
  .action((options: ServeOptions) => {
    const config = readConfig();
    return serve(config, options, async () =>
      (await import("./commands/start")).startDashboard(config, options.dev),
    );
  });

program
  .command("demo")
  .description("serve a simulated account from ./data-demo, and print a link that signs you in")
  .addOption(only)
  .action((options: ServeOptions) => {
    const config = readDemoConfig();
    return serve(config, options, async () => (await import("./commands/demo")).startDemo(config));
  });

program
  .command("doctor")
  .description("check the settings, the database, the way to the provider, the clock and mail")
  .option("--provider", "also test Forbrug's assumptions about the provider, with about ten calls")
  .option("--account <id>", "whose keys to make them with (default: the first with a live key)")
  .option("--yes", "make them without asking")
  .action(async (options: DoctorOptions) => (await import("./commands/doctor")).doctor(options));

program
  .command("reset-password")
  .description("give a user a new password, print it, and end their sessions")
  .argument("<email>", "the address that they sign in with")
  .action(async (email: string) =>
    (await import("./commands/reset-password")).printNewPassword(email),
  );

program
  .command("backup")
  .description("write all data to one file, also while serving. A restore needs the secret too")
  .argument("[file]", "where to write it (default: forbrug-<time>.db)")
  .action(async (file?: string) => (await import("./commands/backup")).backup(file));

program
  .command("restore")
  .description("fill an empty database, SQLite or PostgreSQL, from a backup or a data folder")
  .argument("<source>", "a backup, or the DATA_DIR of an installation on SQLite")
  .action(async (source: string) => (await import("./commands/restore")).restore(source));

program
  .command("reset-secret")
  .description(
    "start again after losing the secret. History stays, and the keys must be entered anew",
  )
  .action(async () => (await import("./commands/reset-secret")).resetSecret());

try {
  loadEnvFile();
  await program.parseAsync();
} catch (error) {
  const command = ["forbrug", ...program.args.slice(0, 1)].join(" ");
  if (error instanceof StartError) program.error(`${command}: ${error.message}`);
  const cause = String(error).trim().split("\n").at(-1);
  program.error(
    `${command}: it failed unexpectedly. "forbrug doctor" may find the reason.\n${cause}`,
  );
}
