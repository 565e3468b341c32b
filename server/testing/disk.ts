import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openDatabase, sqliteStore } from "../store/sqlite.ts";
import type { CommitRow } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { tempFolder } from "./folder.ts";

/** The real store, whose writes a test can watch, hold up and break. */
export async function testDisk(file = join(tempFolder(), "threestone.db")) {
  const prisma = await openDatabase(file);
  const real = sqliteStore(prisma, file);
  onTestFinished(() => real.close());
  const appends: (readonly CommitRow[])[] = [];
  const loads: string[] = [];
  let append = real.append;

  const store: Store = {
    ...real,
    append(rows) {
      appends.push(rows);
      return append(rows);
    },
    load(code) {
      loads.push(code);
      return real.load(code);
    },
  };

  function mend() {
    append = real.append;
  }

  function forget() {
    mend();
    appends.length = loads.length = 0;
  }

  /** `write` is given the rows, and the real way to store them. */
  function intercept(write) {
    append = (rows) => write(rows, real.append);
  }

  function fail() {
    append = () => Promise.reject(new Error("disk I/O error"));
  }

  function failOnceAfterWriting() {
    append = async (rows) => {
      mend();
      await real.append(rows);
      throw new Error("connection lost");
    };
  }

  /** Resolves once a write is being held, with what lets it through. */
  function hold(): Promise<() => void> {
    return new Promise((held) => {
      append = async (rows) => {
        mend();
        await new Promise<void>((release) => {
          onTestFinished(() => release());
          held(release);
        });
        return real.append(rows);
      };
    });
  }

  return { file, prisma, store, appends, loads, mend, forget, intercept, fail, failOnceAfterWriting, hold };
}
