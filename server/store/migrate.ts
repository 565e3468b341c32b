import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { PrismaLibSql } from "@prisma/adapter-libsql";
import { messageOf } from "../errors.ts";
import { PACKAGE_ROOT } from "../package-info.ts";

export const MIGRATIONS = join(PACKAGE_ROOT, "prisma", "migrations");

const LEDGER = `CREATE TABLE IF NOT EXISTS "Migration" ("name" TEXT NOT NULL PRIMARY KEY, "checksum" TEXT NOT NULL)`;

/** Applies the SQL files that the ledger lacks, each in one transaction. Prisma's own migrator needs a download. */
export async function migrate(adapter: PrismaLibSql, folder = MIGRATIONS): Promise<void> {
  const database = await adapter.connect();
  const query = (sql: string, ...args: string[]) =>
    database.queryRaw({ sql, args, argTypes: args.map(() => ({ scalarType: "string", arity: "scalar" })) });
  try {
    // The empty write shows at once a database that is read-only.
    await database.executeScript(`PRAGMA journal_mode=WAL; ${LEDGER}; DELETE FROM "Migration" WHERE 0;`);
    const applied = new Map((await query(`SELECT "name", "checksum" FROM "Migration"`)).rows as [string, string][]);
    const names = readdirSync(folder)
      .filter((name) => /^\d+_/.test(name))
      .sort();
    const unknown = [...applied.keys()].find((name) => !names.includes(name));
    if (unknown) throw new Error(`it was written by a newer release of Threestone (migration ${unknown})`);

    for (const name of names) {
      const sql = readFileSync(join(folder, name, "migration.sql"), "utf8");
      const checksum = createHash("sha256").update(sql).digest("hex");
      if (applied.has(name)) {
        if (applied.get(name) !== checksum) throw new Error(`migration ${name} has changed since it was applied`);
        continue;
      }
      // Rebuilding a table would otherwise cascade and delete its children. The pragma does nothing in a transaction.
      const script = `
        PRAGMA foreign_keys=OFF;
        BEGIN IMMEDIATE;
        ${sql}
        ;
        INSERT INTO "Migration" VALUES ('${name}', '${checksum}');
        COMMIT;`;
      await database.executeScript(script).catch((error: unknown) => {
        throw new Error(`migration ${name} failed and was rolled back: ${messageOf(error)}`, { cause: error });
      });
    }
  } finally {
    await database.dispose();
  }
}
