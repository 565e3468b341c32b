import type { ReactNode } from "react";
import type { ZoneOptions } from "../../lib/rules/turns/zones.ts";
import type { OptionsProps } from "../system-ui.ts";
import { Option } from "../ui/fields.tsx";

export function ZoneOption({ options, onChange }: OptionsProps): ReactNode {
  const { zones = true } = options as Partial<ZoneOptions>;
  return (
    <Option
      type="checkbox"
      title="Play with zones"
      hint="Five in a line. Without them, everyone reaches everyone."
      checked={zones}
      onChange={() => onChange({ zones: !zones })}
    />
  );
}
