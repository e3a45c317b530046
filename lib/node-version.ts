import { StartError } from "./start-error";

/** Refuses a Node.js that would fail later, and less clearly. */
export function checkNodeVersion(version = process.versions.node): void {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  // Prisma needs require() of ES modules.
  if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
    throw new StartError(`Forbrug needs Node.js 20.19, or 22.12 or later, and this is ${version}.`);
  }
  if (major === 24 && minor >= 19 && minor <= 21) {
    throw new StartError(
      `On Node.js ${version} the SQLite driver can abort the process (nodejs/node#65446). Use Node.js 26, 22, or 24 up to 24.18, and then run "npm rebuild better-sqlite3".`,
    );
  }
}
