import type { ReactNode } from "react";
import type { RingsOptions } from "../../lib/rules/rings/types.ts";
import type { OptionsProps } from "../system-ui.ts";
import { ZoneOption } from "../turns/zone-option.tsx";
import { Option } from "../ui/fields.tsx";

export function EncounterOptions({ options, onChange }: OptionsProps): ReactNode {
  const { scene = false } = options as Partial<RingsOptions>;
  return (
    <div className="grid grid-cols-1 gap-2 @lg:grid-cols-2">
      <ZoneOption options={options} onChange={onChange} />
      <Option
        type="checkbox"
        title="A scene, not a fight"
        hint="The same rounds, until the GM ends it."
        checked={scene}
        onChange={() => onChange({ scene: !scene })}
      />
    </div>
  );
}
