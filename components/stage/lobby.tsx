import clsx from "clsx";
import type { ReactNode } from "react";
import { countOf } from "../../lib/rules/words.ts";
import { useView } from "../room/room-context.ts";
import { bySide } from "../room/roster.tsx";
import { Mark } from "../ui/logo.tsx";
import { useFit } from "../ui/use-fit.ts";
import { Guests } from "./guests.tsx";
import { Invitation, useJoinCode } from "./joining.tsx";
import { TableTalk } from "./table-talk.tsx";

export function Lobby(): ReactNode {
  const { characters, seats } = useView();
  const code = useJoinCode();
  const picking = seats.filter(({ id, role }) => role === "player" && !characters.some(({ seat }) => seat === id));
  const count = characters.length + picking.length;
  const frame = useFit(`${characters.length} ${picking.length} ${code ?? ""}`, count > 2 ? 1.2 : 1.6);
  const sides = bySide(characters);
  return (
    <main
      className={clsx(
        "grid min-h-0 flex-1 grid-cols-1 items-center gap-8 pb-6 lg:grid-rows-1",
        code !== null && "lg:grid-cols-[2fr_3fr]",
      )}
    >
      {code !== null && <Invitation code={code} />}
      <div className="flex max-h-full min-h-0 flex-col gap-4">
        <div ref={frame} role="group" aria-label="At the table" tabIndex={0} className="min-h-0 lg:overflow-y-auto">
          <div className="grid grid-cols-1 gap-4 p-3 text-center">
            {code === null && <h1 className="text-4xl">The fighters are gathering</h1>}
            {count === 0 && <Mark className="mx-auto size-28 animate-pulse" />}
            <p role="status" className="font-display text-2xl text-faint">
              {count === 0 ? "Nobody is here yet." : `${countOf(count, "fighter")} at the table`}
            </p>
            {sides.map(([side, members]) => (
              <div key={side ?? ""} className="grid grid-cols-1 gap-2">
                {side !== null && <bdi className="truncate eyebrow text-base">{side}</bdi>}
                <Guests combatants={members} among={count} />
              </div>
            ))}
            <div className="flex flex-wrap justify-center gap-2 empty:hidden">
              {picking.map(({ id, name }) => (
                <p key={id} className="animate-rise rounded-2xl border border-dashed border-edge px-4 py-2 text-faint">
                  <bdi className="font-display text-xl font-semibold text-ink">{name}</bdi> is picking a character…
                </p>
              ))}
            </div>
          </div>
        </div>
        <TableTalk />
      </div>
    </main>
  );
}
