import { crc32 } from "node:zlib";
import { STOP_CODES } from "@/lib/core/error-codes";
import { pagingHabit, type Habit } from "@/lib/core/signals";
import { note, type Exchange, type Step } from "./exchange";

/** The least debounce that the provider advises. */
const KEYSTROKE_MS = 150;
const RETRY_MS = 10_000;

/** Checksums of what was asked a moment ago. The text itself is not kept. */
class Recent {
  #current = new Map<number, number>();
  #previous = new Map<number, number>();
  #turnsMs = 0;

  constructor(private readonly windowMs: number) {}

  has(checksum: number, nowMs: number): boolean {
    return (
      nowMs - (this.#current.get(checksum) ?? this.#previous.get(checksum) ?? 0) < this.windowMs
    );
  }

  add(checksum: number, nowMs: number): void {
    if (nowMs >= this.#turnsMs) {
      [this.#previous, this.#current] = [this.#current, new Map<number, number>()];
      this.#turnsMs = nowMs + this.windowMs;
    }
    this.#current.set(checksum, nowMs);
  }
}

/** Counts the requests that a better client would not have made. */
export function watchHabits(next: Step): Step {
  const typed = new Recent(KEYSTROKE_MS);
  const stopped = new Recent(RETRY_MS);

  function habitOf({ target: { path, forwarded }, call, arrivedMs }: Exchange): Habit | undefined {
    if (!path.endsWith("/autocomplete")) {
      const page = /[?&]side=(\d+)/.exec(forwarded)?.[1];
      const size = page && /[?&]per_side=(\d+)/.exec(forwarded)?.[1];
      return page ? pagingHabit(Number(page), Number(size) || undefined) : undefined;
    }
    const text = /[?&]q=([^&]+)/.exec(forwarded)?.[1];
    if (!text) return undefined;
    const oneKeyOn = typed.has(crc32(call.integrationId + withoutLastLetter(text)), arrivedMs);
    typed.add(crc32(call.integrationId + text), arrivedMs);
    return oneKeyOn ? "no_debounce" : undefined;
  }

  return async (exchange) => {
    const habit = habitOf(exchange);
    const reply = await next(exchange);
    const { code, counted, call, target, arrivedMs } = exchange;
    if (habit && counted) note(exchange, habit);
    if (code && (code === "integration_limit" || STOP_CODES.some((stop) => stop === code))) {
      const checksum = crc32(call.integrationId + target.forwarded);
      if (stopped.has(checksum, arrivedMs)) note(exchange, "retry_after_stop");
      stopped.add(checksum, arrivedMs);
    }
    return reply;
  };
}

const withoutLastLetter = (encoded: string) =>
  encoded.at(-3) === "%"
    ? encoded.replace(/%[\da-f]{2}(%[89ab][\da-f])*$/i, "")
    : encoded.slice(0, -1);
