#!/usr/bin/env node
import { program } from "commander";
import { StartError } from "@/lib/core/start-error";
import { start } from "./commands/start";

program
  .name("forbrug")
  .description("A usage dashboard and metering proxy for Danadresse accounts.");

program
  .command("start")
  .description("serve the dashboard and the gateway")
  .option("--dev", "reload pages as their source changes")
  .action(start);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(`Forbrug cannot start. ${error.message}`);
  process.exit(1);
}
