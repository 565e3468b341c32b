import { useState, type ReactNode } from "react";
import type { Choice } from "../../lib/rules/turns/planner.ts";
import type { AnyAction, Other } from "../../lib/rules/turns/types.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Field, Group, Select } from "../ui/fields.tsx";
import { ActionButton } from "./action-button.tsx";
import type { ActionIn, Catalogue, TurnTypes } from "./kit.ts";
import { keyOf } from "./offered.ts";
import type { Plan } from "./use-plan.ts";
import { Written } from "./written-action.tsx";

interface MoreActionsProps<T extends TurnTypes> {
  plan: Plan<T>;
  offered: readonly Choice<ActionIn<T>>[];
  catalogue: Catalogue<T>;
  onAdd: (action: ActionIn<T>) => void;
  onClose: () => void;
}

const GROUPS = ["Possible now", "Moves", "Would lapse as things stand", "Not allowed"] as const;

function groupOf({ action, preview }: Choice<AnyAction>): (typeof GROUPS)[number] {
  if (!preview) return "Not allowed";
  if (preview.lapse) return "Would lapse as things stand";
  return action.target === undefined && (action.toward !== undefined || "to" in action) ? "Moves" : "Possible now";
}

function other(label = ""): Other {
  return { do: "other", label };
}

export function MoreActions<T extends TurnTypes>({
  plan,
  offered,
  catalogue,
  onAdd,
  onClose,
}: MoreActionsProps<T>): ReactNode {
  const { scene, kept } = plan;
  const ways = catalogue.arms?.choices(plan.self) ?? [];
  const [arms, setArms] = useState(ways[0]?.[0] ?? "");
  const whyNot = (action: ActionIn<T>): string | null => plan.whyNot([...kept, action]);
  const add = (action: ActionIn<T>): void => {
    onAdd(action);
    onClose();
  };
  const listed = offered.filter(({ action }) => catalogue.arms?.fit(action, arms) ?? true);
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
      {GROUPS.map((title) => {
        const group = listed.filter((choice) => groupOf(choice) === title);
        return (
          group.length > 0 && (
            <Group
              key={title}
              legend={title}
              className={title === "Moves" ? "grid-cols-2" : "grid-cols-1 sm:grid-cols-2"}
            >
              {group.map((choice) => (
                <ActionButton
                  key={keyOf(choice.action)}
                  plan={plan}
                  choice={choice}
                  rule={catalogue.rule?.(choice.action, scene.options)}
                  onAdd={add}
                />
              ))}
            </Group>
          )
        );
      })}
      {catalogue.WrittenAction && <catalogue.WrittenAction scene={scene} whyNot={whyNot} onAdd={add} />}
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
