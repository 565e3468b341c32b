import { useId, type ReactNode } from "react";
import type { FeldraOptions } from "../../lib/rules/feldra/types.ts";
import type { OptionsProps } from "../system-ui.ts";
import { Group, Option } from "../ui/fields.tsx";

const PACES: { pace: FeldraOptions["pace"]; title: string; hint: string }[] = [
  { pace: "stepwise", title: "Stepwise", hint: "See who faces whom, then pick your stones." },
  { pace: "quick", title: "Quick", hint: "Target and stones together: one reveal a round." },
];

export function PaceOptions({ options, onChange }: OptionsProps): ReactNode {
  const name = useId();
  const { pace: chosen = "stepwise" } = options as Partial<FeldraOptions>;
  return (
    <Group legend="Pace" className="@lg:grid-cols-2">
      {PACES.map(({ pace, ...text }) => (
        <Option
          key={pace}
          type="radio"
          name={name}
          checked={pace === chosen}
          onChange={() => onChange({ pace })}
          {...text}
        />
      ))}
    </Group>
  );
}
