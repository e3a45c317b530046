import type { AppChannel } from "@/lib/contracts/schemas/budget";

export const appNames = (apps: AppChannel[]): string =>
  apps.map(({ name, channel }) => (channel === "mcp" ? `${name} (MCP)` : name)).join(", ");
