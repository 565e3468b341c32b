import { useEffect, useState } from "react";
import type { Ruleset } from "../../lib/rules/ruleset.ts";
import { useTable } from "../room/room-context.ts";

const loaded = new Map<string, Ruleset>();

/** Null until it has been fetched. The dashboard asks first, so a dialog seldom waits. */
export function useRuleset(): Ruleset | null {
  const { system } = useTable();
  const [ruleset, setRuleset] = useState(loaded.get(system.id) ?? null);
  useEffect(() => {
    system.loadForms().then(
      (forms) => {
        loaded.set(system.id, forms.ruleset);
        setRuleset(forms.ruleset);
      },
      // Whatever asks next tries again.
      () => undefined,
    );
  }, [system]);
  return ruleset;
}
