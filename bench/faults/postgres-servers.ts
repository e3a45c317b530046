import { execFile, spawn } from "node:child_process";
import { chmod, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { LENT_POSTGRES } from "@/lib/testing/lent-postgres";
import { freePorts } from "@/lib/testing/server-process";

const run = promisify(execFile);
const VERSION = process.env.PGVERSION!;
const IS_ROOT = process.getuid?.() === 0;

/** Starts or stops the server that pg_virtualenv has lent. */
export const cluster = (...action: string[]) =>
  run("pg_ctlcluster", [VERSION, "regress", ...action]);

export const psql = async (url: string, ...statements: string[]) =>
  (await run("psql", ["-XAt", url, ...statements.flatMap((it) => ["-c", it])])).stdout.trim();

/** A folder that the servers can use, which refuse to run as root. */
export async function sharedFolder() {
  const folder = await mkdtemp(join(tmpdir(), "forbrug-"));
  await chmod(folder, 0o777);
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

const atPort = (url: string, port: number) => Object.assign(new URL(url), { port }).href;

/** PgBouncer in transaction mode, with fewer server connections than Forbrug opens to it. */
export async function startPgBouncer(url: string): Promise<string> {
  const [folder, [port]] = await Promise.all([sharedFolder(), freePorts(1)]);
  const server = new URL(url);
  await writeFile(join(folder, "users"), `"${server.username}" "${server.password}"\n`);
  const settings = `[databases]
* = host=127.0.0.1 port=${server.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = ${folder}/users
pool_mode = transaction
default_pool_size = 3
`;
  await writeFile(join(folder, "ini"), settings);
  const user = IS_ROOT ? ["--user=postgres"] : [];
  const pooler = spawn("pgbouncer", [...user, join(folder, "ini")], { stdio: "ignore" });
  onTestFinished(() => void pooler.kill("SIGKILL"));
  const pooled = atPort(url, port!);
  await expect.poll(() => psql(pooled, "SELECT 1"), { timeout: 10_000 }).toBe("1");
  return pooled;
}

/** A streaming standby of the lent server, with these settings of its own. */
export async function startStandby(settings: Record<string, string> = {}) {
  const [folder, [port]] = await Promise.all([sharedFolder(), freePorts(1)]);
  const data = join(folder, "data");
  function tool(name: string, ...args: string[]) {
    const command = [`/usr/lib/postgresql/${VERSION}/bin/${name}`, "-D", data, ...args];
    const [program, ...rest] = IS_ROOT ? ["runuser", "-u", "postgres", "--", ...command] : command;
    return run(program!, rest, { cwd: folder });
  }
  await tool("pg_basebackup", "-d", LENT_POSTGRES, "--write-recovery-conf", "--checkpoint=fast");
  const all = { port, listen_addresses: "127.0.0.1", unix_socket_directories: folder, ...settings };
  const lines = Object.entries(all).map(([name, value]) => `${name} = '${value}'\n`);
  await writeFile(join(data, "postgresql.conf"), lines.join(""));
  await writeFile(
    join(data, "pg_hba.conf"),
    "local all all scram-sha-256\nhost all all 127.0.0.1/32 scram-sha-256\n",
  );
  await tool("pg_ctl", "start", "--wait", "--log", join(folder, "log"));
  onTestFinished(async () => void (await tool("pg_ctl", "stop", "--mode=immediate")));
  return {
    port: port!,
    socketFolder: folder,
    url: atPort(LENT_POSTGRES, port!),
    promote: () => tool("pg_ctl", "promote", "--wait"),
  };
}
