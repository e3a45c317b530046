import { useSearchParams } from "next/navigation";
import type { UsageFilter } from "@/lib/services/usage/filter-schema";
import { filterOf, withFilter } from "./filter";

export type SetFilter = (change: UsageFilter) => void;

// Next.js follows the browser's history, so this needs no new page from the server.
const setFilter: SetFilter = (change) =>
  history.pushState(null, "", withFilter(location.pathname + location.search, change));

export const useFilter = () => [filterOf(useSearchParams()), setFilter] as const;
