import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { useTable, useView } from "./room-context.ts";

/** Shown only while a fight other than the one on screen is running. */
export function FightTabs(): ReactNode {
  const { client } = useTable().store;
  const { fights, fight } = useView();
  const shown = fights.filter((one) => one.step ?? one === fight);
  if (shown.length < 2) return null;
  return (
    <nav aria-label="Fights" className="flex flex-wrap gap-2">
      {shown.map(({ id, number }) => (
        <Button
          key={id}
          aria-pressed={id === fight?.id}
          className="aria-pressed:border-brass"
          onClick={() => client.follow(id === fights.at(-1)?.id ? null : id)}
        >
          Fight {number}
        </Button>
      ))}
    </nav>
  );
}
