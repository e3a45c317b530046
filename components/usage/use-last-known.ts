import { useState } from "react";

/** A query has no data while its first request fails. This keeps the data from before. */
export function useLastKnown<Data>(data: Data | undefined): Data | undefined {
  const [known, setKnown] = useState(data);
  if (data !== undefined && data !== known) setKnown(data);
  return data ?? known;
}
