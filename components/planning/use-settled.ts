import { useDeferredValue, useEffect, useState } from "react";
import type { AccountPosition } from "@/lib/contracts/schemas/planning";

/** With more apps than this, playing a month at each step of a drag makes the slider lag. */
const MOST_APPS_PLAYED_LIVE = 10;
const PAUSE_MS = 150;

/** The choices to calculate with. A large account's follow when the hand pauses. */
export function useSettled<Value>(value: Value, { integrations }: AccountPosition): Value {
  const isLarge = integrations.length > MOST_APPS_PLAYED_LIVE;
  const [paused, setPaused] = useState(value);
  useEffect(() => {
    if (!isLarge) return;
    const timer = setTimeout(() => setPaused(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value, isLarge]);
  return useDeferredValue(isLarge ? paused : value);
}
