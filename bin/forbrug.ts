#!/usr/bin/env node
import { program } from "commander";
import { StartError } from "@/lib/core/start-error";
import { backup } from "./commands/backup";
import { demo } from "./commands/demo";
import { printNewPassword } from "./commands/reset-password";
import { resetSecret } from "./commands/reset-secret";
import { restore } from "./commands/restore";
import { start } from "./commands/start";

program
  .name("forbrug")
  .description("A usage dashboard and metering proxy for Danadresse accounts.")
  .addHelpText(
    "afterAll",
    "\nSettings are environment variables, such as DATA_DIR, DATABASE_URL and PORT.",
  );

program
  .command("start")
  .description("serve the dashboard and the gateway")
  .option("--dev", "reload pages as their source changes")
  .action(start);

program
  .command("demo")
  .description("serve a simulated account from ./data-demo, and print a link that signs you in")
  .action(demo);

program
  .command("reset-password")
  .description("give a user a new password, print it, and end their logins")
  .argument("<email>", "the address that they sign in with")
  .action(printNewPassword);

program
  .command("backup")
  .description("write all data to one file, also while serving. A restore needs the secret too")
  .argument("[file]", "where to write it (default: forbrug-<time>.db)")
  .action(backup);

program
  .command("restore")
  .description("fill an empty database, SQLite or PostgreSQL, from a backup or a data folder")
  .argument("<source>", "a backup, or the DATA_DIR of an installation on SQLite")
  .action(restore);

program
  .command("reset-secret")
  .description(
    "start again after losing the secret. History stays, and the keys must be entered anew",
  )
  .action(resetSecret);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  program.error(`forbrug ${program.args[0]}: ${error.message}`);
}
