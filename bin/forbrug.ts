#!/usr/bin/env node
import { program } from "commander";
import { StartError } from "@/lib/core/start-error";
import { demo } from "./commands/demo";
import { printNewPassword } from "./commands/reset-password";
import { start } from "./commands/start";

program
  .name("forbrug")
  .description("A usage dashboard and metering proxy for Danadresse accounts.");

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

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(`Forbrug cannot start. ${error.message}`);
  process.exit(1);
}
