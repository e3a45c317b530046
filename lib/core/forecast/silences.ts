import { sum } from "@/lib/core/numbers";
import { usualOn, type Observation } from "./history";

/** A silence that has lasted this long is no outage or holiday, but the new level. */
const LASTING_DAYS = 7;
/** A run of days that lacks fewer calls than this may well be chance. */
const LEAST_MISSED = 20;
const COMPARED_DAYS = 28;

export const isSilent = (calls: number, usual: number): boolean => calls <= usual / 20;

/**
 * Sets apart runs of days with next to no calls. After 86 days of 2,900 calls and three of none,
 * the 86 are `active`, `missed` is [8,700], and the history `endsSilent`.
 */
export function splitSilences(history: readonly Observation[]) {
  const active: Observation[] = [];
  const missed: number[] = [];
  let run: (Observation & { usual: number })[] = [];

  function endRun(): boolean {
    const lacking = sum(run.map(({ usual, calls }) => usual - calls));
    const isSilence = run.length < LASTING_DAYS && lacking >= LEAST_MISSED;
    if (isSilence) missed.push(lacking);
    else active.push(...run);
    run = [];
    return isSilence;
  }

  for (const [index, observation] of history.entries()) {
    const before = history.slice(0, index - run.length).slice(-COMPARED_DAYS);
    // Until a whole week has been seen, a quiet day may simply be the first weekend.
    const usual = before.length < 7 ? 0 : usualOn(observation.day, before);
    if (isSilent(observation.calls, usual)) {
      run.push({ ...observation, usual });
    } else {
      endRun();
      active.push(observation);
    }
  }
  const endsSilent = endRun();
  return { active, missed, endsSilent };
}
