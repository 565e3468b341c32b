"use client";

import type { ReactNode } from "react";
import type { Entrance } from "../../lib/client/index.ts";
import { Room } from "../room/room.tsx";
import { useEntrance } from "../room/use-entrance.ts";
import { Stage } from "./stage.tsx";

export function StagePage({ entrance }: { entrance: Entrance }): ReactNode {
  return (
    <Room arrival={useEntrance(entrance)}>
      <Stage />
    </Room>
  );
}
