import type { Entry } from "../../lib/room/entries.ts";
import type { Room } from "../../lib/room/state.ts";
import { Prisma, type PrismaClient } from "./generated/client.ts";
import {
  FORMAT,
  openingOf,
  readEntries,
  readShelf,
  replay,
  type CommitRow,
  type LogRow,
  type Shelf,
  type Version,
} from "./records.ts";

export interface RoomIdentity {
  code: string;
  watchId: string;
}

export interface StoredRoom extends RoomIdentity, Version {
  changedAt: number;
}

export interface Later extends Version {
  entries: Entry[];
  hasMore: boolean;
}

export interface Store {
  /** Returns false when the code, the watch id or the creator's key is already in use. */
  create(identity: RoomIdentity, creatorKeyHash: string, state: Room, past?: readonly LogRow[]): Promise<boolean>;
  findCode(by: { watchId: string } | { creatorKeyHash: string }): Promise<string | null>;
  load(code: string): Promise<StoredRoom | null>;
  /** Of these rooms, those that have gone on from that commit, or are gone. */
  movedOn(rooms: readonly { code: string; sequence: number }[]): Promise<string[]>;
  /** A page of what came after a version. Null when the room, or that version of it, is not there. */
  readLater(code: string, known: Version): Promise<Later | null>;
  /** The last `count` entries before number `before`, oldest first. Fewer when they are long, but never none. */
  readLog(code: string, before: number, count: number): Promise<Entry[]>;
  /** The outlines of the next `count` commits that logged anything. */
  readShelves(code: string, after: number, count: number): Promise<Shelf[]>;
  /** The entries of these commits, oldest first. */
  readCommits(code: string, sequences: number[]): Promise<Entry[]>;
  /** It is on the disk when it resolves, with the codes of the rooms whose rows may have lost to another writer's. */
  append(rows: readonly CommitRow[]): Promise<string[]>;
  /** Those in which nothing has been stored since that time. */
  idleRooms(since: number): Promise<string[]>;
  /** Says how many it deleted. Given a time, it keeps those that have changed since. */
  delete(codes: string[], idleSince?: number): Promise<number>;
  /** Rejects unless something can be written and synced. */
  checkWritable(): Promise<void>;
  close(): Promise<void>;
}

const LATER_A_PAGE = 32;
const LOG_BYTES_A_PAGE = 256 * 1024;

function untouchedSince(time: number): Prisma.RoomWhereInput {
  return { createdAt: { lt: time }, commits: { none: { at: { gte: time } } } };
}

/** What is the same in SQLite and PostgreSQL. */
export function sharedStore(prisma: PrismaClient): Omit<Store, "append" | "checkWritable"> {
  async function readCommits(code: string, sequences: number[]): Promise<Entry[]> {
    const commits = await prisma.commit.findMany({
      where: { code, sequence: { in: sequences } },
      orderBy: { sequence: "asc" },
      select: { entries: true, format: true },
    });
    return commits.flatMap(readEntries);
  }

  return {
    async create({ code, watchId }, creatorKeyHash, state, past = []) {
      const at = Date.now();
      const rows = past.map((row) => ({ ...row, at, format: FORMAT }));
      const data = {
        code,
        watchId,
        creatorKeyHash,
        createdAt: at,
        format: FORMAT,
        opening: JSON.stringify(state),
        commits: rows.length > 0 ? { createMany: { data: rows } } : undefined,
      };
      try {
        await prisma.room.create({ data, select: { code: true } });
        return true;
      } catch (error) {
        if (error instanceof Prisma.PrismaClientKnownRequestError && error.code === "P2002") return false;
        throw error;
      }
    },

    async findCode(where) {
      return (await prisma.room.findUnique({ where, select: { code: true } }))?.code ?? null;
    },

    async load(code) {
      const room = await prisma.room.findUnique({ where: { code } });
      if (!room) return null;
      const checkpoint = await prisma.commit.findFirst({
        where: { code, checkpoint: true },
        orderBy: { sequence: "desc" },
        select: { sequence: true },
      });
      const commits = await prisma.commit.findMany({
        where: { code, sequence: { gte: checkpoint?.sequence ?? 0 } },
        orderBy: { sequence: "asc" },
        select: { sequence: true, checkpoint: true, at: true, change: true, format: true },
      });
      const changedAt = Number(commits.at(-1)?.at ?? room.createdAt);
      return { code, watchId: room.watchId, changedAt, ...replay(openingOf(room), commits) };
    },

    async movedOn(rooms) {
      const codes = rooms.map(({ code }) => code);
      const next = rooms.map(({ code, sequence }) => ({ code, sequence: sequence + 1 }));
      const [there, ahead] = await Promise.all([
        prisma.room.findMany({ where: { code: { in: codes } }, select: { code: true } }),
        prisma.commit.findMany({ where: { OR: next }, select: { code: true } }),
      ]);
      const current = new Set(there.map(({ code }) => code));
      for (const { code } of ahead) current.delete(code);
      return codes.filter((code) => !current.has(code));
    },

    async readLater(code, known) {
      const commits = await prisma.commit.findMany({
        where: { code, sequence: { gte: known.sequence } },
        orderBy: { sequence: "asc" },
        take: LATER_A_PAGE,
        select: { sequence: true, checkpoint: true, change: true, entries: true, format: true },
      });
      if (commits.length === 0 && (known.sequence > 0 || !(await prisma.room.count({ where: { code } })))) return null;
      const later = commits.filter(({ sequence }) => sequence > known.sequence);
      return { ...replay(known, later), entries: later.flatMap(readEntries), hasMore: commits.length === LATER_A_PAGE };
    },

    async readLog(code, before, count) {
      const outlines = await prisma.commit.findMany({
        where: { code, firstEntry: { lt: before } },
        orderBy: { sequence: "desc" },
        take: count,
        select: { sequence: true, outline: true, format: true },
      });
      const page: number[] = [];
      let bytes = 0;
      for (const shelf of outlines.map(readShelf)) {
        if ((bytes += shelf.bytes) <= LOG_BYTES_A_PAGE || page.length === 0) page.push(shelf.sequence);
      }
      return (await readCommits(code, page)).filter(({ n }) => n < before).slice(-count);
    },

    async readShelves(code, after, count) {
      const commits = await prisma.commit.findMany({
        where: { code, sequence: { gt: after }, outline: { not: null } },
        orderBy: { sequence: "asc" },
        take: count,
        select: { sequence: true, outline: true, format: true },
      });
      return commits.map(readShelf);
    },

    readCommits,

    async idleRooms(since) {
      const rooms = await prisma.room.findMany({ where: untouchedSince(since), select: { code: true } });
      return rooms.map(({ code }) => code);
    },

    async delete(codes, idleSince) {
      const where = { code: { in: codes }, ...(idleSince !== undefined && untouchedSince(idleSince)) };
      return (await prisma.room.deleteMany({ where })).count;
    },

    close: () => prisma.$disconnect(),
  };
}
