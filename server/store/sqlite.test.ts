import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { testDisk } from "../testing/disk.ts";
import { tempFolder } from "../testing/folder.ts";
import { bareRooms, takeSeat } from "../testing/rooms.ts";
import { Appender } from "./appender.ts";
import { connectTo, openDatabase, sqliteStore } from "./sqlite.ts";
import { emptyRow } from "./records.ts";

async function oneRoom() {
  const { disk, open } = await bareRooms();
  const [room] = await open(1);
  await takeSeat(room, "Ada", "ada");
  return { ...disk, room, code: room.identity.code };
}

describe("SQLite", () => {
  test("runs in WAL mode with full sync and foreign keys, also once a transaction has reopened it", async () => {
    const { prisma, file } = await oneRoom();
    const query = "SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys, pragma_secure_delete";
    const appender = new Appender(file, 0);
    onTestFinished(() => appender.close());
    expect(appender.connection.prepare(query).raw().get()).toEqual(["wal", 2, 1, 1]);
    const settings = async () => {
      const [row] = await prisma.$queryRawUnsafe(query);
      return Object.values(row).map(String);
    };
    expect(await settings()).toEqual(["wal", "2", "1", "1"]);
    await prisma.$transaction([prisma.room.count(), prisma.commit.count()]);
    expect(await settings()).toEqual(["wal", "2", "1", "1"]);
  });

  test("takes commits while a room is being imported", async () => {
    const { file, code } = await oneRoom();
    const store = sqliteStore(await connectTo(file, 10), file, 10);
    onTestFinished(() => store.close());
    const room = await store.load(code);
    let isDone = false;
    const importing = store.create({ code: "B", watchId: "b" }, "b", room.state, [emptyRow(undefined, room)]);
    void importing.finally(() => (isDone = true));
    for (let { sequence } = room; !isDone; sequence += 1) {
      expect(await store.append([emptyRow(code, { ...room, sequence })])).toEqual([]);
      await new Promise(process.nextTick);
    }
    expect(await importing).toBe(true);
  });

  test("opens in a folder with an awkward name", async () => {
    const file = join(tempFolder(), "Zoë's 100% #1 games", "threestone.db");
    const { prisma } = await testDisk(file);
    const [main] = await prisma.$queryRaw`SELECT file FROM pragma_database_list`;
    expect(main.file).toContain("Zoë's 100% #1 games");
  });

  test("is refused by name when the file is something else", async () => {
    const file = join(tempFolder(), "threestone.db");
    writeFileSync(file, "These are my notes, and no database at all. ".repeat(20));
    await expect(openDatabase(file)).rejects.toThrow(/threestone\.db.*not a database/);
  });

  test.each([
    ["a commit", (store, room) => store.append([emptyRow(room.code, room)])],
    ["a new room", (store, room) => store.create({ code: "A", watchId: "a" }, "a", room.state)],
    [
      "an import",
      (store, room) => store.create({ code: "B", watchId: "b" }, "b", room.state, [emptyRow(undefined, room)]),
    ],
    ["a deletion", (store, room) => store.delete([room.code])],
    ["the health check", (store) => store.checkWritable()],
  ])("commits what it writes after %s has met a lock", async (_, write) => {
    const { file, code, store: witness, prisma: rival } = await oneRoom();
    const store = sqliteStore(await connectTo(file, 10), file, 10);
    onTestFinished(() => store.close());
    const room = await store.load(code);
    await rival.$executeRaw`BEGIN IMMEDIATE`;
    await expect(write(store, room)).rejects.toThrow();
    await rival.$executeRaw`ROLLBACK`;
    await store.append([emptyRow(code, room)]);
    expect((await witness.load(code)).sequence).toBe(room.sequence + 1);
  });
});
