import { signed } from "../../lib/rules/roll.ts";
import clsx from "clsx";
import type { ReactNode } from "react";
import type { RoundEntry } from "../../lib/client/room-store.ts";
import { namerOf } from "../../lib/room/narrate.ts";
import { pairsOf } from "../../lib/rules/feldra/pairs.ts";
import type { Feldra, FeldraEvent, StrikeEvent } from "../../lib/rules/feldra/types.ts";
import type { Id, NameOf } from "../../lib/rules/ruleset.ts";
import { countOf } from "../../lib/rules/words.ts";
import { useView } from "../room/room-context.ts";
import { seenAs } from "../room/scene.ts";
import { Meter } from "../ui/meter.tsx";
import { FaceOff } from "./clash.tsx";

/** A larger fight shows the viewer's own part, and leaves the rest to the log. */
const PAIRS_SHOWN = 8;
const TOLLS_SHOWN = 12;

const FATES: Partial<Record<FeldraEvent["type"], string>> = { wounded: "Wounded", fled: "Got away", caught: "Caught" };

function Effect({ strike, nameOf }: { strike: StrikeEvent; nameOf: NameOf }): ReactNode {
  const { who, whom, damage, harmless, powerBonus, modifier, disarms } = strike;
  const weapon = [
    harmless === "negated" && `${nameOf(whom)}'s dagger negates`,
    harmless && harmless !== "negated" && harmless,
    powerBonus && "broadsword +1",
    modifier && `GM ${signed(modifier)}`,
    disarms && `rapier disarms ${nameOf(whom)}`,
  ].filter(Boolean);
  return (
    <p className="appears line-clamp-2 text-center text-[max(0.75rem,0.72em)] leading-snug [--at:var(--effect)]">
      {nameOf(who)} deals <b>{damage}</b>
      {weapon.length > 0 && <span className="font-semibold text-brass"> · {weapon.join(" · ")}</span>}
    </p>
  );
}

function Toll({ id, name, events }: { id: Id; name: string; events: readonly FeldraEvent[] }): ReactNode {
  const character = useView().characters.find((one) => one.id === id);
  const { hp: hpNow, maxHp } = character ? seenAs<Feldra>(character) : {};
  const own = events.filter(({ who }) => who === id);
  const damage = own.find((event) => event.type === "damage");
  const { amount = 0, hp = hpNow } = damage && "amount" in damage ? damage : {};
  const fate = own.map(({ type }) => FATES[type]).find(Boolean);
  return (
    <li className="relative grid w-[calc(50%-0.25rem)] max-w-56 grid-cols-1 content-between gap-1 slab px-3 py-2">
      <span className="flex items-baseline justify-between gap-2">
        <bdi className="truncate font-display font-semibold sm:text-lg">{name}</bdi>
        {amount > 0 && (
          <b className="stamps font-display text-xl leading-none whitespace-nowrap text-harm [--at:var(--fall)] sm:text-2xl">
            −{amount}
          </b>
        )}
      </span>
      {hp !== undefined && maxHp !== undefined && (
        <span className="flex items-center gap-2 font-bold whitespace-nowrap tabular-nums">
          <Meter value={hp} from={hp + amount} max={maxHp} />
          <span className="grid justify-items-end [--at:var(--fall)] *:col-start-1 *:row-start-1">
            {amount > 0 && <span className="gives-way">{hp + amount}</span>}
            <span className={clsx(amount > 0 && "appears")}>{hp}</span>
          </span>
        </span>
      )}
      {hp === undefined && <span className="text-xs text-faint">HP hidden</span>}
      {fate && (
        <b
          className={clsx(
            "stamps absolute -bottom-2.5 left-3 -rotate-3 rounded-md border border-current bg-well px-2 py-0.5 eyebrow [--at:var(--fate)]",
            fate === FATES.fled ? "text-good" : "text-harm",
          )}
        >
          {fate}
        </b>
      )}
    </li>
  );
}

export function Reveal({ entry }: { entry: RoundEntry }): ReactNode {
  const { characters, role } = useView();
  const events = entry.events as FeldraEvent[];
  const nameOf = namerOf(entry);
  const own = new Set(characters.filter(({ isMine }) => isMine && role === "player").map(({ id }) => id));
  const hands = new Map(events.flatMap((event) => (event.type === "hand" ? [[event.who, event] as const] : [])));
  const strikes = events.filter((event) => event.type === "strike");
  const handOf = (id: Id) => hands.get(id)?.stones ?? [];

  const shown = [...hands.keys()].filter((id) => handOf(id).length > 0).map((id) => ({ id }));
  const all = pairsOf(shown, (id) => hands.get(id)?.whom).map(([{ id: a }, { id: b }]): [Id, Id] =>
    own.has(b) && !own.has(a) ? [b, a] : [a, b],
  );
  const mine = all.filter(([first]) => own.has(first));
  const pairs = (mine.length > 0 ? mine : all).slice(0, PAIRS_SHOWN);
  const fated = events.flatMap(({ type, who }) => (FATES[type] && who !== undefined ? who : []));
  const onShow = new Set([...[...hands.keys()].filter((id) => own.has(id)), ...pairs.flat(), ...fated]);
  const size =
    pairs.length === 1
      ? "text-base min-[23rem]:text-xl md:text-2xl"
      : pairs.length <= 3
        ? "text-sm md:text-lg xl:text-lg"
        : "text-sm xl:text-base";

  return (
    <>
      <div className={clsx("flex flex-wrap justify-center gap-[0.6em]", size)}>
        {pairs.map(([left, right]) => (
          <div key={left + right} className="flex w-full max-w-sm md:w-[16.5em] md:max-w-none">
            <FaceOff names={[nameOf(left), nameOf(right)]} hands={[handOf(left), handOf(right)]}>
              {strikes
                .filter(({ who, whom }) => (who === left && whom === right) || (who === right && whom === left))
                .map((strike) => (
                  <Effect key={strike.who} strike={strike} nameOf={nameOf} />
                ))}
            </FaceOff>
          </div>
        ))}
        {all.length === 0 && <p className="text-faint">Nobody crosses blades.</p>}
      </div>
      <ul className="sticky bottom-0 z-2 flex flex-wrap justify-center gap-x-2 gap-y-3 pb-3">
        {[...onShow].slice(0, TOLLS_SHOWN).map((id) => (
          <Toll key={id} id={id} name={nameOf(id)} events={events} />
        ))}
      </ul>
      {all.length > pairs.length && (
        <p className="text-center text-sm text-faint">{countOf(all.length - pairs.length, "more pair")} in the log.</p>
      )}
    </>
  );
}
