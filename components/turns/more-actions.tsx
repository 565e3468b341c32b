import { useState, type ReactNode } from "react";
import type { Choice } from "../../lib/rules/turns/planner.ts";
import type { Other } from "../../lib/rules/turns/types.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Field, Select } from "../ui/fields.tsx";
import { ActionButton } from "./action-button.tsx";
import type { ActionIn, TurnTypes } from "./kit.ts";
import { keyOf } from "./offered.ts";
import type { Plan } from "./use-plan.ts";
import { Written } from "./written-action.tsx";

interface MoreActionsProps<T extends TurnTypes> {
  plan: Plan<T>;
  offered: readonly Choice<ActionIn<T>>[];
  onClose: () => void;
}

function other(label = ""): Other {
  return { do: "other", label };
}

export function MoreActions<T extends TurnTypes>({ plan, offered, onClose }: MoreActionsProps<T>): ReactNode {
  const { kit, scene, kept } = plan;
  const ways = kit.arms?.choices(plan.self) ?? [];
  const [arms, setArms] = useState(ways[0]?.[0] ?? "");
  const whyNot = (action: ActionIn<T>): string | null => plan.whyNot([...kept, action]);
  const add = (action: ActionIn<T>): void => {
    plan.setActions([...kept, action]);
    onClose();
  };
  const trouble = ({ preview }: Choice<ActionIn<T>>): number => (preview ? Number(preview.lapse !== null) : 2);
  return (
    <Dialog title="Add an action" isWide onClose={onClose}>
      {ways.length > 1 && (
        <Select
          label="Weapon and type of damage"
          options={ways}
          value={arms}
          onChange={({ target }) => setArms(target.value)}
        />
      )}
      <div className="grid grid-cols-1 gap-1.5 sm:grid-cols-2">
        {offered
          .filter(({ action }) => kit.arms?.fit(action, arms) ?? true)
          .sort((a, b) => trouble(a) - trouble(b))
          .map((choice) => (
            <ActionButton key={keyOf(choice.action)} plan={plan} choice={choice} onAdd={add} />
          ))}
      </div>
      {kit.WrittenAction && <kit.WrittenAction scene={scene} whyNot={whyNot} onAdd={add} />}
      <Written
        summary="Something else, for the GM to judge"
        whyNot={whyNot(other())}
        onAdd={({ text }) => add(other(text("label")))}
      >
        <Field name="label" label="What you do" required pattern=".*\S.*" maxLength={500} />
      </Written>
    </Dialog>
  );
}
