export { hasKnownLimit, isNearCap } from "@/lib/core/health/month-status";
