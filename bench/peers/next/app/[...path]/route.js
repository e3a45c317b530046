import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { PrismaClient } from "../../../../../lib/store/generated/sqlite/client";

const subject = "calls";
let opened;

async function open() {
  const prisma = new PrismaClient({
    adapter: new PrismaBetterSqlite3({ url: process.env.COUNTS }),
  });
  await prisma.$queryRaw`PRAGMA journal_mode = WAL`;
  await prisma.$queryRaw`PRAGMA synchronous = NORMAL`;
  await prisma.$executeRaw`CREATE TABLE "Attempt" ("subject" TEXT PRIMARY KEY, "count" INTEGER, "expiresAt" DATETIME)`;
  await prisma.attempt.create({ data: { subject, count: 0, expiresAt: new Date() } });
  return prisma;
}

/** The obvious way to build a metering proxy on Next.js. */
export async function GET(request) {
  const prisma = await (opened ??= open());
  await prisma.attempt.update({ where: { subject }, data: { count: { increment: 1 } } });
  const { pathname, search } = request.nextUrl;
  const reply = await fetch(process.env.UPSTREAM + pathname + search, { cache: "no-store" });
  return new Response(reply.body, { status: reply.status, headers: reply.headers });
}
