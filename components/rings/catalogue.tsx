import type { ReactNode } from "react";
import type { Rings } from "../../lib/rules/rings/types.ts";
import type { Catalogue, WrittenActionProps } from "../turns/kit.ts";
import { Written } from "../turns/written-action.tsx";
import { Field, Select } from "../ui/fields.tsx";
import { termOptions } from "./vitals.tsx";

function SkillRoll({ scene: { options }, whyNot, onAdd }: WrittenActionProps<Rings>): ReactNode {
  const stat = options.stats[0]?.id ?? "";
  return (
    <Written
      summary="A skill roll of your own"
      whyNot={whyNot({ do: "skill", label: "", stat })}
      onAdd={({ text, number }) =>
        onAdd({ do: "skill", label: text("label") ?? "", stat: text("stat") ?? stat, difficulty: number("difficulty") })
      }
    >
      <Field name="label" label="What you try" required pattern=".*\S.*" maxLength={500} />
      <div className="grid grid-cols-2 gap-2">
        <Select name="stat" label="Stat" options={termOptions(options.stats)} />
        <Field
          name="difficulty"
          label="Difficulty"
          type="number"
          min={-1000}
          max={1000}
          placeholder={String(options.difficulty)}
        />
      </div>
    </Written>
  );
}

export const catalogue: Catalogue<Rings> = { WrittenAction: SkillRoll };
