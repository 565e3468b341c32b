import Libsql from "libsql";
import { LRUCache } from "lru-cache";
import { insertion, valuesOf } from "./insertion.ts";
import type { CommitRow } from "./records.ts";

/** Zeroing whatever is moved or freed must begin with the first write, and rarer checkpoints hold up fewer commits. */
export const EACH_CONNECTION = "PRAGMA secure_delete=ON; PRAGMA wal_autocheckpoint=4000;";
/** Each keeps a copy of the last rows that it wrote. */
const STATEMENTS_KEPT = 48;

/** Writes commits to a SQLite file, on a connection of its own. It blocks its thread until they are synced. */
export class Appender {
  readonly #file: string;
  readonly #timeout: number;
  readonly #statements = new LRUCache<number, Libsql.Statement>({
    max: STATEMENTS_KEPT,
    memoMethod: (count) => this.connection.prepare(insertion(count, () => "?")),
  });
  #connection: Libsql.Database | undefined;

  constructor(file: string, timeout: number) {
    this.#file = file;
    this.#timeout = timeout;
    // At once, since opening a file that has been deleted meanwhile would make an empty one.
    this.#connection = this.#connect();
  }

  get connection(): Libsql.Database {
    return (this.#connection ??= this.#connect());
  }

  /** Says how many of them were new. */
  append(rows: readonly CommitRow[]): number {
    try {
      return this.#statements.memo(rows.length).run(valuesOf(rows)).changes;
    } catch (error) {
      // libsql leaves a statement that met a lock unfinished, and then does not commit that connection's later writes.
      this.close();
      throw error;
    }
  }

  close(): void {
    this.#statements.clear();
    this.#connection?.close();
    this.#connection = undefined;
  }

  #connect(): Libsql.Database {
    const connection = new Libsql(this.#file, { timeout: this.#timeout });
    connection.exec(`PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; ${EACH_CONNECTION}`);
    return connection;
  }
}
