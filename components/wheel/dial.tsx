import clsx from "clsx";
import type { ReactNode } from "react";
import type { Id } from "../../lib/rules/ruleset.ts";
import { momentOf, SLOTS, type Moment } from "../../lib/rules/wheel/clock.ts";
import type { WheelEvent } from "../../lib/rules/wheel/events.ts";
import { momentInWords } from "../../lib/rules/wheel/labels.ts";
import type { WheelPreview } from "../../lib/rules/wheel/planner.ts";
import type { Wheel } from "../../lib/rules/wheel/types.ts";
import type { ClockProps } from "../turns/kit.ts";
import { FEW } from "../turns/layout.ts";
import { Token } from "../turns/token.tsx";

const NUMBERS = Array.from({ length: SLOTS }, (_, step) => SLOTS - step);
/** Distances from the hub, in hundredths of the wheel's width. Those who share a slot queue inward. */
const RIM = 45;
const FRONT = 34.5;
const BACK = 20;
/** A longer queue stands in two files, this many slots to either side. */
const IN_ONE_FILE = 3;
const ASIDE = 0.24;

function angleOf(slot: number): number {
  return ((SLOTS - slot) * 360) / SLOTS;
}

/** Something fixed to the turning wheel, that itself stays upright. */
function Spoke({
  slot,
  radius,
  className,
  children,
}: {
  slot: number;
  radius: number;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <span
      className={clsx("dial-spoke", className)}
      style={{ "--angle": `${angleOf(slot)}deg`, "--radius": `${radius}cqw` }}
    >
      {children}
    </span>
  );
}

/** The slot whose turn is being played. A turn's last `clock` event says where it set out from. */
function slotPlaying(events: readonly WheelEvent[]): number | undefined {
  const own = events.findLast((event) => event.type === "clock" && event.why === "turn");
  return own?.type === "clock" ? momentOf(own.from).slot : undefined;
}

function Hub({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <p className="absolute inset-[32%] grid place-content-center rounded-full text-center text-[max(0.62rem,4cqw)] leading-tight text-faint">
      {title} <b className="font-display text-[2em] leading-none text-ink">{children}</b>
    </p>
  );
}

/** Slot 20 starts under the pointer, and the wheel turns until slot 1 has passed it. */
export function Dial({ figures, liveries, lit, round, planned, playing }: ClockProps<Wheel>): ReactNode {
  const order = figures
    .flatMap((figure) =>
      figure.state === "fighting" && figure.clock !== null
        ? { figure, ...momentOf(figure.clock), clock: figure.clock }
        : [],
    )
    .sort((a, b) => a.clock - b.clock || (a.figure.place ?? 0) - (b.figure.place ?? 0));
  const now = playing?.isOver === false ? slotPlaying(playing.turn as WheelEvent[]) : undefined;
  const next: Moment | null | undefined = (planned as WheelPreview[] | undefined)?.findLast(
    ({ isPlayed }) => isPlayed,
  )?.next;
  const places = new Map(
    NUMBERS.flatMap((slot) =>
      order
        .filter((one) => one.slot === slot)
        .map(({ figure, round: due }, ahead, { length }) => {
          const aside = length > IN_ONE_FILE ? (ahead % 2 ? -ASIDE : ASIDE) : 0;
          const radius = FRONT - (ahead * (FRONT - BACK)) / Math.max(IN_ONE_FILE - 1, length - 1);
          return [figure.id, { slot: slot + aside, radius, isLater: due > round && !playing?.isOver }] as const;
        }),
    ),
  );
  const sizeOf = (id: Id): string => (order.length > FEW && id !== lit ? "dial-crowd" : "text-[max(0.6rem,5cqw)]");
  return (
    <div role="group" aria-label="The wheel" className="@container relative aspect-square">
      <div aria-hidden className="dial" style={{ "--turned": `${playing?.isOver ? 360 : angleOf(now ?? SLOTS)}deg` }}>
        {NUMBERS.map((slot) => (
          <Spoke
            key={slot}
            slot={slot}
            radius={RIM}
            className={clsx(
              "font-display text-[max(0.56rem,4.2cqw)] leading-none",
              slot === (next?.slot ?? now) ? "font-bold text-brass" : "text-faint",
            )}
          >
            {slot}
          </Spoke>
        ))}
        {next && (
          <Spoke
            slot={next.slot}
            radius={FRONT}
            className="z-2 size-[16cqw] rounded-full border-2 border-dashed border-brass"
          >
            {null}
          </Spoke>
        )}
        {/* In the roster's order, since an element that moves in the document jumps rather than travels. */}
        {figures.map((figure) => {
          const place = places.get(figure.id);
          return (
            place && (
              <Spoke key={figure.id} {...place} className={clsx(sizeOf(figure.id), figure.id === lit && "z-1")}>
                <Token
                  of={figure}
                  liveries={liveries}
                  className={clsx(figure.id === lit && "outline-2 outline-ink", place.isLater && "scale-75 opacity-50")}
                />
              </Spoke>
            )
          );
        })}
      </div>
      <span aria-hidden className="dial-pointer" />
      {next ? (
        <Hub title={next.round === round ? "Again at" : "Next at"}>{next.slot}</Hub>
      ) : now ? (
        <Hub title="Slot">{now}</Hub>
      ) : (
        <Hub title="Round">{round}</Hub>
      )}
      <ol aria-label="Next turns" className="sr-only">
        {order.map(({ figure, ...moment }) => (
          <li key={figure.id}>
            {figure.name}: {momentInWords(moment)}
          </li>
        ))}
      </ol>
    </div>
  );
}
