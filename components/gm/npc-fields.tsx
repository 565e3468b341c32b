import type { ReactNode } from "react";
import type { Veil } from "../../lib/room/state.ts";
import { TEMPERAMENT_WORDS, TEMPERAMENTS, USUAL_TEMPERAMENT, type Temperament } from "../../lib/rules/temperament.ts";
import { Select } from "../ui/fields.tsx";

const VEILS: readonly (readonly [Veil, string])[] = [
  [false, "Exact numbers"],
  ["rough", "A rough word"],
  [true, "No numbers"],
];

export function VeilSelect({ value, onChange }: { value: Veil; onChange: (veiled: Veil) => void }): ReactNode {
  return (
    <Select
      label="Players see"
      options={VEILS.map(([veil, label]) => [String(veil), label])}
      value={String(value)}
      onChange={({ target }) => onChange(VEILS[target.selectedIndex]?.[0] ?? false)}
    />
  );
}

interface TemperamentSelectProps {
  value: Temperament | undefined;
  onChange: (temperament: Temperament) => void;
}

export function TemperamentSelect({ value = USUAL_TEMPERAMENT, onChange }: TemperamentSelectProps): ReactNode {
  return (
    <div className="grid grid-cols-1 content-start gap-1">
      <Select
        label="Temperament"
        options={TEMPERAMENTS.map((one) => [one, TEMPERAMENT_WORDS[one].name])}
        value={value}
        onChange={({ target }) => onChange(TEMPERAMENTS[target.selectedIndex] ?? value)}
      />
      <p className="text-xs text-faint">{TEMPERAMENT_WORDS[value].about}</p>
    </div>
  );
}
