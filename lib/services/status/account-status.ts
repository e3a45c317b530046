import type { Budget } from "@/lib/core/admission";
import type { BucketState, BucketStop } from "@/lib/core/bucket-status";
import type { Month } from "@/lib/core/periods";
import type { Channel, PlanName } from "@/lib/core/plans";
import type { KeyKind, KeyState } from "@/lib/core/provider-key";

/** The answer of `GET /api/accounts/{id}/status`. Times are ISO 8601, in UTC. */
export interface AccountStatus {
  month: Month;
  /** The month has ended. */
  closed: boolean;
  now: string;
  resetsAt: string;
  plan: PlanName;
  /** False while `plan` is only a default, before any reply or the owner has named it. */
  planKnown: boolean;
  overageDkk: string;
  /** Some of the overage was run up before Forbrug could count it. */
  overageAtLeast: boolean;
  /** Null for a closed month, whose budget is not kept. */
  budget: BudgetInForce | null;
  buckets: StatusBucket[];
  keys: ConnectedKey[];
}

export interface BudgetInForce {
  mode: Budget["mode"];
  capDkk: string | null;
  leftDkk: string | null;
  /** The cap is a raise that lapses when the month ends. */
  raised: boolean;
}

export interface StatusBucket {
  /** Steady for as long as the plan is. */
  id: string;
  channel: Channel;
  integrations: { id: string; name: string }[];
  /** False once its keys are replaced or removed. Its overage still counts. */
  connected: boolean;
  limit: number;
  used: number;
  outside: number;
  atLeast: boolean;
  state: BucketState;
  stop: BucketStop | null;
  /** Whether calls past `limit` cost money. */
  billed: boolean;
  overageDkk: string;
  graceLimit: number | null;
  graceRemaining: number | null;
  /** Null where no cap applies. */
  callsUntilCap: number | null;
  minuteLimit: number | "unlimited" | null;
  minuteRemaining: number | "unlimited" | null;
}

export interface ConnectedKey {
  integrationId: string;
  name: string;
  kind: KeyKind;
  lastFour: string;
  state: KeyState;
}
