"use client";

import type { ReactNode } from "react";
import { Room } from "../room/room.tsx";
import { useEntrance, useHeldKey } from "../room/use-entrance.ts";
import { DeadEnd } from "../ui/dead-end.tsx";
import { Dashboard } from "./dashboard.tsx";

export function GmPage({ code }: { code: string }): ReactNode {
  const held = useHeldKey(code, "gm");
  const arrival = useEntrance(held?.entrance ?? null);
  if ((held && !held.entrance) || arrival.table?.store.client.view.role === "player") {
    return (
      <DeadEnd
        title="This page is the GM's"
        message="It opens with the GM's private link, which is under Links on the device that made the room."
      />
    );
  }
  return (
    <Room arrival={arrival}>
      <Dashboard code={code} />
    </Room>
  );
}
