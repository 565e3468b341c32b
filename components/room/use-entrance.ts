import { useEffect, useState } from "react";
import { enterRoom, reasonFor } from "../../lib/client/browser.ts";
import { Refusal, type Entrance } from "../../lib/client/index.ts";
import { recall, remember, takeKeyFromAddress } from "../../lib/client/saved.ts";
import { systemFor } from "../systems.ts";
import type { Table } from "./room-context.ts";

export interface Arrival {
  table?: Table;
  refusal?: Refusal;
}

/** Holds a connection for as long as the component lives. Both fields are absent while it is on its way. */
export function useEntrance(entrance: Entrance | null): Arrival {
  const [arrival, setArrival] = useState<Arrival & { entrance?: Entrance }>({});
  useEffect(() => {
    if (!entrance) return;
    const leaving = new AbortController();
    const arrive = async (): Promise<Arrival> => {
      const store = await enterRoom(entrance, leaving.signal);
      const { code, role, system: id } = store.client.view;
      if (code !== null && role !== "spectator") remember(code, role, store.client.key);
      const system = systemFor(id);
      return { table: { store, system, ui: await system.loadUi() } };
    };
    void arrive()
      .catch((error: unknown) => ({
        refusal: error instanceof Refusal ? error : new Refusal("internal", reasonFor(error)),
      }))
      .then((result) => leaving.signal.aborted || setArrival({ ...result, entrance }));
    return () => leaving.abort();
  }, [entrance]);
  return arrival.entrance === entrance ? arrival : {};
}

const SWITCH_SEATS = "This device already has a seat in this room. Give it up, and take the one in this link?";

export interface Held {
  entrance: Entrance | null;
  isFromLink: boolean;
}

/** The key in the link, else the one that this device has kept. Null until the browser has been asked. */
export function useHeldKey(code: string, role: "player" | "gm"): Held | null {
  const [held, setHeld] = useState<Held | null>(null);
  useEffect(() => {
    const look = (): void => {
      const linked = takeKeyFromAddress();
      const kept = recall(code, role);
      const isSwitch = role === "player" && linked !== null && kept !== null && linked !== kept;
      const key = isSwitch && !confirm(SWITCH_SEATS) ? kept : (linked ?? kept);
      setHeld((earlier) =>
        earlier && !linked ? earlier : { entrance: key ? { code, key } : null, isFromLink: linked !== null },
      );
    };
    look();
    // Pasting a link that differs only in its key does not load the page again.
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, [code, role]);
  return held;
}
