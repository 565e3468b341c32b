import type { ComponentProps, ReactNode } from "react";
import type { TurnTypes } from "./kit.ts";
import type { Plan } from "./use-plan.ts";

/** A menu with its label inside it, to save the tray a line. */
function Picker({ label, ...select }: ComponentProps<"select"> & { label: string }): ReactNode {
  return (
    <span className="relative min-w-0 flex-1">
      <span aria-hidden className="pointer-events-none absolute inset-x-2 top-1 truncate text-[0.65rem] text-faint">
        {label}
      </span>
      <select
        aria-label={label}
        className="h-11 w-full truncate rounded-xl border border-edge bg-well px-1 pt-3.5 font-display font-semibold"
        {...select}
      />
    </span>
  );
}

export function Pickers<T extends TurnTypes>({ plan, isOnlyOwn }: { plan: Plan<T>; isOnlyOwn: boolean }): ReactNode {
  const { kit, scene, self, figures, target, orders, limit } = plan;
  const { reaction } = kit;
  const others = figures
    .filter(({ id }) => id !== self.id)
    .sort((a, b) => Number(a.side === self.side) - Number(b.side === self.side));
  return (
    <>
      {limit > 0 && (
        <Picker
          label={isOnlyOwn ? "Target" : `${self.name}'s target`}
          value={target?.id}
          onChange={(event) => plan.aim(event.target.value)}
        >
          {others.map(({ id, name, side, state }) => (
            <option key={id} value={id}>
              {side === self.side ? `${name} (${state === "fighting" ? "ally" : state})` : name}
            </option>
          ))}
        </Picker>
      )}
      {reaction && (
        <Picker label={reaction.label} value={reaction.of(orders)} onChange={(event) => plan.react(event.target.value)}>
          {reaction.choices.map(([value, text]) => (
            <option
              key={value}
              value={value}
              disabled={kit.whyIllegal(scene, self.id, reaction.set(orders, value)) !== null}
            >
              {text}
            </option>
          ))}
        </Picker>
      )}
    </>
  );
}
