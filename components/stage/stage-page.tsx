"use client";

import type { ReactNode } from "react";
import type { Entrance } from "../../lib/client/index.ts";
import { Room } from "../room/room.tsx";
import { useEntrance } from "../room/use-entrance.ts";
import { Overlay } from "./overlay.tsx";
import { Stage } from "./stage.tsx";

export function StagePage({ entrance, isOverlay }: { entrance: Entrance; isOverlay?: boolean }): ReactNode {
  const room = <Room arrival={useEntrance(entrance)}>{isOverlay ? <Overlay /> : <Stage />}</Room>;
  // Marked from outside the room, so that it is transparent while it loads too.
  return isOverlay ? <div data-overlay>{room}</div> : room;
}
