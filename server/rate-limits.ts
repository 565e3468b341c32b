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
    const refusal = this.whyNot(who, cost);
    if (refusal) throw refusal;
  }

  refund(who: string): void {
    const bucket = this.#buckets.get(who);
    if (bucket) bucket.content += 1;
  }

  /** As `spend`, but it returns the refusal. */
  whyNot(who: string, cost: 0 | 1): Refusal | null {
    if (!this.#rate) return null;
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
    if (bucket.content < 1) return new Refusal("limit", this.#rate.refusal);
    bucket.tryRemoveTokens(cost);
    return null;
  }
}

/** Names a seat or a spectator to a limit, since ids are only unique within a room. */
export function inRoom({ identity }: { identity: { code: string } }, who: string): string {
  return identity.code + who;
}

export const USUAL_RATES = {
  commandsPerSecond: 30,
  roomsPerMinute: 120,
  wrongCodesPerMinute: 60,
  exportsPerMinute: 30,
};

export interface RateSettings extends Partial<typeof USUAL_RATES> {
  rateLimits: boolean;
}

export interface RateLimits {
  areOn: boolean;
  commands: RateLimit;
  newRooms: RateLimit;
  exports: RateLimit;
  wrongGuesses: RateLimit;
}

export function rateLimits(settings: RateSettings): RateLimits {
  const { rateLimits: areOn, commandsPerSecond, ...rates } = { ...USUAL_RATES, ...settings };
  const limit = (rate: Rate): RateLimit => new RateLimit(areOn ? rate : null);
  const perMinute = (count: number, what: string): RateLimit =>
    limit({ burst: count, perMinute: count, refusal: `Too many ${what}: the limit is ${count} a minute.` });
  return {
    areOn,
    commands: limit({
      burst: commandsPerSecond * 10,
      perMinute: commandsPerSecond * 60,
      refusal: `Too many commands from this seat: the limit is ${commandsPerSecond} a second.`,
    }),
    newRooms: perMinute(rates.roomsPerMinute, "new rooms from this address"),
    exports: perMinute(rates.exportsPerMinute, "exports"),
    wrongGuesses: perMinute(rates.wrongCodesPerMinute, "wrong codes or keys from this address"),
  };
}
