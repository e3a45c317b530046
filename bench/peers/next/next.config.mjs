import { join } from "node:path";

// It borrows Next.js and the Prisma client from the project.
const config = {
  turbopack: { root: join(import.meta.dirname, "../../..") },
};
export default config;
