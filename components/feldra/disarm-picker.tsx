import type { ReactNode } from "react";
import type { Hand } from "../../lib/rules/feldra/stones.ts";
import type { Id, Identity } from "../../lib/rules/ruleset.ts";
import { Group, Option, toggled } from "../ui/fields.tsx";
import { FaceOff } from "./clash.tsx";

interface DisarmProps {
  enemies: readonly Identity[];
  disarm: readonly Id[];
  onChange: (disarm: Id[]) => void;
}

/** At the stepwise pace: the hands are on the table, and the disarm is earned. */
export function DisarmDecision({
  self,
  handOf,
  enemies,
  disarm,
  onChange,
}: DisarmProps & { self: Identity; handOf: (id: Id) => Hand }): ReactNode {
  return (
    <>
      <h2 className="text-2xl">Your rapier has an opening</h2>
      {enemies.map(({ id, name }) => {
        const option = (isDisarm: boolean) => ({
          type: "radio" as const,
          name: `disarm-${id}`,
          checked: disarm.includes(id) === isDisarm,
          onChange: () => onChange(toggled(disarm, id)),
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
export function DisarmIntent({ enemies, disarm, onChange }: DisarmProps): ReactNode {
  return (
    <Group legend="On a Skill hit, disarm" className="flex! flex-wrap">
      {enemies.map(({ id, name }) => (
        <Option
          key={id}
          type="checkbox"
          title={name}
          checked={disarm.includes(id)}
          onChange={() => onChange(toggled(disarm, id))}
        />
      ))}
    </Group>
  );
}
