import type { Runtime } from "@/lib/runtime/current";

export type DemoParts = Pick<Runtime, "clock" | "log" | "store" | "secrets" | "gateway">;
