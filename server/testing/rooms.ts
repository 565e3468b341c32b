import { pino } from "pino";
import { onTestFinished } from "vitest";
import { newKey } from "../../lib/client/keys.ts";
import { join } from "../../lib/room/seats.ts";
import { change } from "../rooms/jobs.ts";
import { Rooms } from "../rooms/rooms.ts";
import { testDisk } from "./disk.ts";

/** The rooms in memory with no sockets, for tests that must decide what happens in one turn of the event loop. */
export async function bareRooms(file?: string) {
  const disk = await testDisk(file);
  const rooms = new Rooms(disk.store, pino({ enabled: false }));
  onTestFinished(() => rooms.close());
  async function open(count: number) {
    const opened = [];
    while (opened.length < count) opened.push(await rooms.open(await rooms.create("feldra", {}, newKey())));
    return opened;
  }
  return { disk, rooms, open };
}

export function takeSeat(room, name: string, keyHash: string) {
  return change(room, (state, world) => join(state, name, keyHash, world));
}
