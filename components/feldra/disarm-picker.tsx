import type { ReactNode } from "react";
import type { Hand } from "../../lib/rules/feldra/stones.ts";
import type { Id, Identity } from "../../lib/rules/ruleset.ts";
import { Group, Option } from "../ui/fields.tsx";
import { FaceOff } from "./clash.tsx";

interface DisarmProps {
  enemies: readonly Identity[];
  /** Whether to disarm, for each enemy that has been answered for. */
  answers: Readonly<Record<Id, boolean>>;
  onAnswer: (enemy: Id, isDisarm: boolean) => void;
}

/** At the stepwise pace: the hands are on the table, and the disarm is earned. */
export function DisarmDecision({
  self,
  handOf,
  enemies,
  answers,
  onAnswer,
}: DisarmProps & { self: Identity; handOf: (id: Id) => Hand }): ReactNode {
  return (
    <>
      <h2 className="text-2xl">Your rapier has an opening</h2>
      {enemies.map(({ id, name }) => {
        const option = (isDisarm: boolean) => ({
          type: "radio" as const,
          name: `disarm-${id}`,
          checked: answers[id] === isDisarm,
          onChange: () => onAnswer(id, isDisarm),
        });
        return (
          <div key={id} role="radiogroup" aria-label={name} className="grid grid-cols-1 gap-2">
            <FaceOff names={[self.name, name]} hands={[handOf(self.id), handOf(id)]} />
            <Option {...option(false)} title="Deal the damage" />
            <Option
              {...option(true)}
              title={`Disarm ${name}`}
              hint="One Skill hit does no damage, and they deal none next round."
            />
          </div>
        );
      })}
    </>
  );
}

/** At the quick pace: asked in advance, and ignored unless it is earned. */
export function DisarmIntent({ enemies, answers, onAnswer }: DisarmProps): ReactNode {
  return (
    <Group legend="On a Skill hit, disarm" className="flex! flex-wrap">
      {enemies.map(({ id, name }) => (
        <Option
          key={id}
          type="checkbox"
          title={name}
          checked={answers[id] ?? false}
          onChange={() => onAnswer(id, !answers[id])}
        />
      ))}
    </Group>
  );
}
