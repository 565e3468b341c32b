import type { ReactNode } from "react";
import { asksFor } from "../../lib/rules/feldra/steps.ts";
import type { FeldraOrders } from "../../lib/rules/feldra/types.ts";
import { listOf } from "../../lib/rules/words.ts";
import type { FightProps } from "../system-ui.ts";
import { Gem, HandRow } from "./stone.tsx";

export function Locked({ fight, choice }: FightProps & { choice?: FeldraOrders }): ReactNode {
  const step = fight.step?.name ?? "orders";
  const names = (ids: readonly (string | undefined)[]): string =>
    listOf(fight.combatants.filter(({ id }) => ids.includes(id)).map(({ name }) => name));
  const disarmed = names(choice?.disarm ?? []);
  const words = [
    choice?.flee && "Flee.",
    choice?.target && `Target ${names([choice.target])}.`,
    disarmed ? `Disarm ${disarmed}.` : step === "disarm" && "Deal the damage.",
  ];
  return (
    <>
      {asksFor(step, "stones") ? <HandRow stones={choice?.stones} /> : !choice && <Gem className="size-12" />}
      <p className="text-center text-sm text-faint empty:hidden">
        {choice ? words.filter(Boolean).join(" ") : "Hidden until the reveal."}
      </p>
    </>
  );
}
