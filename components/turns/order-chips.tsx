import { Minus, Shield } from "lucide-react";
import type { ReactNode } from "react";
import type { NameOf } from "../../lib/rules/ruleset.ts";
import type { Label, TurnKit, TurnTypes } from "./kit.ts";
import { labelOf, whomInWords } from "./labels.ts";

interface OrderChipsProps<T extends TurnTypes> {
  kit: TurnKit<T>;
  id: string;
  orders: T["orders"];
  nameOf: NameOf;
}

/** An action given several times running is one chip, and a reaction has one unless it is the usual one. */
export function OrderChips<T extends TurnTypes>({ kit, id, orders, nameOf }: OrderChipsProps<T>): ReactNode {
  const chips: (Label & { whom: string; times: number })[] = [];
  for (const action of orders.actions) {
    const [chip, last] = [{ ...labelOf(kit, action), whom: whomInWords(action, id, nameOf), times: 1 }, chips.at(-1)];
    if (last?.title === chip.title && last.whom === chip.whom) last.times += 1;
    else chips.push(chip);
  }
  const { reaction, noOrders } = kit;
  const unusual = reaction?.choices.find(([value]) => value === reaction.of(orders) && value !== reaction.of(noOrders));
  if (chips.length === 0) chips.push({ icon: Minus, title: "No action", whom: "", times: 1 });
  if (unusual) chips.push({ icon: Shield, title: unusual[1], whom: "", times: 1 });
  return chips.map(({ icon: Icon, title, whom, times }, index) => (
    <span
      key={index}
      className="flex min-w-0 items-center gap-[0.3em] rounded-[0.5em] bg-raised px-[0.45em] py-[0.15em]"
    >
      <Icon aria-hidden className="size-[1.1em] shrink-0 text-brass" />
      <span className="line-clamp-2">
        {title}
        {times > 1 && ` × ${times}`} <bdi className="text-faint">{whom}</bdi>
      </span>
    </span>
  ));
}
