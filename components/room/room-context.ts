import { createContext, use } from "react";
import { useStore } from "zustand";
import type { View } from "../../lib/client/index.ts";
import type { RoomState, RoomStore } from "../../lib/client/room-store.ts";
import type { System, SystemUi } from "../system-ui.ts";

export interface Table {
  store: RoomStore;
  system: System;
  ui: SystemUi;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("This component belongs inside a room.");
  return table;
}

export function useRoom<T>(select: (state: RoomState) => T): T {
  return useStore(useTable().store, select);
}

export function useView(): View {
  return useRoom(({ view }) => view);
}

/** A dialog that shows the state of play steps aside while this is so, or it would give the result away. */
export function useIsRevealing(): boolean {
  return useRoom(({ reveal }) => reveal !== null);
}
