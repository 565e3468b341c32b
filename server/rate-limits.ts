import { TokenBucket } from "limiter";
import { LRUCache } from "lru-cache";
import { Refusal } from "../lib/rules/refusal.ts";

interface Rate {
  burst: number;
  perMinute: number;
  refusal: string;
}

export class RateLimit {
  readonly #buckets = new LRUCache<string, TokenBucket>({ max: 50_000 });
  readonly #rate: Rate | null;

  constructor(rate: Rate | null) {
    this.#rate = rate;
  }

  /** Refuses once the allowance is used up. A `cost` of 0 only looks. */
  spend(who: string, cost: 0 | 1 = 1): void {
    if (!this.#rate) return;
    let bucket = this.#buckets.get(who);
    if (!bucket) {
      bucket = new TokenBucket({
        bucketSize: this.#rate.burst,
        tokensPerInterval: this.#rate.perMinute,
        interval: "minute",
      });
      bucket.content = this.#rate.burst;
      this.#buckets.set(who, bucket);
    }
    bucket.drip();
    if (bucket.content < 1) throw new Refusal("limit", this.#rate.refusal);
    bucket.tryRemoveTokens(cost);
  }
}

export interface RateLimits {
  commands: RateLimit;
  newRooms: RateLimit;
  exports: RateLimit;
  wrongGuesses: RateLimit;
}

export function rateLimits(enabled: boolean): RateLimits {
  const limit = (burst: number, perMinute: number, refusal: string): RateLimit =>
    new RateLimit(enabled ? { burst, perMinute, refusal } : null);
  return {
    commands: limit(300, 30 * 60, "Too many commands from this seat: the limit is 30 a second."),
    newRooms: limit(120, 120, "Too many new rooms from this address: the limit is 120 a minute."),
    exports: limit(30, 30, "Too many exports: the limit is 30 a minute."),
    wrongGuesses: limit(60, 60, "Too many wrong codes or keys from this address: the limit is 60 a minute."),
  };
}
