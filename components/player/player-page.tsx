"use client";

import { useState, type ReactNode } from "react";
import type { Entrance } from "../../lib/client/index.ts";
import { newKey } from "../../lib/client/keys.ts";
import { recall, remember } from "../../lib/client/saved.ts";
import { Room } from "../room/room.tsx";
import { useEntrance, useHeldKey } from "../room/use-entrance.ts";
import { DeadEnd } from "../ui/dead-end.tsx";
import { JoinForm } from "./join-form.tsx";
import { PlayerScreen } from "./player-screen.tsx";

export function PlayerPage({ code }: { code: string }): ReactNode {
  const held = useHeldKey(code, "player");
  const [joining, setJoining] = useState<Entrance | null>(null);
  const arrival = useEntrance(joining ?? held?.entrance ?? null);
  const { table, refusal } = arrival;

  // The key is kept before it is used, so that a second tap or a reload in mid-join finds the same seat.
  const join = (name: string): void => {
    const key = recall(code, "player") ?? newKey();
    remember(code, "player", key);
    setJoining({ code, name, key });
  };

  const isSeatless = held !== null && (!held.entrance || (refusal?.code === "wrong-key" && !held.isFromLink));
  if (!table && (joining || isSeatless)) {
    return (
      <JoinForm code={code} onJoin={join} isBusy={joining !== null && !refusal} fault={joining && refusal?.message} />
    );
  }
  if (table?.store.client.view.role === "gm") {
    return <DeadEnd title="That is the GM's key" message={`Open /r/${code}/gm on this device to run the room.`} />;
  }
  return (
    <Room arrival={arrival}>
      <PlayerScreen />
    </Room>
  );
}
