import { useSearchParams } from "next/navigation";
import { withQuery } from "@/lib/contracts/pages";
import type { UsageFilter } from "@/lib/contracts/schemas/filter";
import type { Month } from "@/lib/core/periods";
import { filterOf } from "./filter";

export type SetFilter = (change: UsageFilter) => void;

// Next.js follows the browser's history, so this needs no new page from the server.
const setFilter: SetFilter = (change) => {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  history.pushState(null, "", withQuery(location.pathname, { ...query, ...change }));
};

export const useFilter = (thisMonth: Month) =>
  [filterOf(useSearchParams(), thisMonth), setFilter] as const;
