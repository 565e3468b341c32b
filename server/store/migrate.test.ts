import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testDisk } from "../testing/disk.ts";
import { modelled } from "../testing/models.ts";
import { nextRelease } from "../testing/next-release.ts";
import { migrateSqlite, openDatabase } from "./sqlite.ts";

async function migrated(prisma) {
  const tables = {};
  for (const { name } of await prisma.$queryRaw`SELECT name FROM sqlite_schema WHERE type = 'table'`) {
    const facts = await prisma.$queryRaw`
      SELECT name || ' ' || type || iif("notnull", '', '?') AS fact FROM pragma_table_info(${name})
      UNION SELECT iif(origin = 'pk', 'id ', iif("unique", 'unique ', 'index '))
        || (SELECT group_concat(name, ', ') FROM pragma_index_info(list.name)) FROM pragma_index_list(${name}) AS list
      UNION SELECT "from" || ' references ' || "table" || '.' || "to" || ' ' || on_delete
        FROM pragma_foreign_key_list(${name})`;
    if (name !== "Migration") tables[name] = facts.map(({ fact }) => fact).sort();
  }
  return tables;
}

test("the migrated database has the columns and keys of the Prisma models", async () => {
  const { prisma } = await testDisk();
  expect(modelled().Commit).toContain("id code, sequence");
  expect(await migrated(prisma)).toEqual(modelled());
});

test("a database from a newer release is refused", async () => {
  const { file } = await testDisk();
  await migrateSqlite(file, nextRelease("sqlite", `CREATE TABLE "Later" ("id" TEXT) -- with no final semicolon`));
  await expect(openDatabase(file)).rejects.toThrow(/newer release.*9999_next/);
});

test("a migration that has changed since it was applied is refused", async () => {
  const { file } = await testDisk();
  const plan = nextRelease("sqlite", "");
  appendFileSync(join(plan.folder, "0001_rooms", "migration.sql"), "-- edited");
  await expect(migrateSqlite(file, plan)).rejects.toThrow(/0001_rooms has changed/);
});

test("a migration that fails is named, and leaves nothing behind", async () => {
  const { file } = await testDisk();
  const plan = nextRelease("sqlite", `CREATE TABLE "Later" ("id" TEXT); DROP TABLE "Missing";`);
  await expect(migrateSqlite(file, plan)).rejects.toThrow(/9999_next failed.*no such table/);
  expect(await migrated((await testDisk(file)).prisma)).toEqual(modelled());
});

test("a migration that rebuilds a table keeps its children", async () => {
  const { file, prisma, store } = await testDisk();
  await store.create({ code: "CDFHJK", watchId: "watch" }, "hash", {});
  await store.append([
    { code: "CDFHJK", sequence: 1, checkpoint: false, firstEntry: null, outline: null, change: "{}", entries: null },
  ]);
  const rebuild = `CREATE TABLE "New" AS SELECT * FROM "Room"; DROP TABLE "Room"; ALTER TABLE "New" RENAME TO "Room";`;
  await migrateSqlite(file, nextRelease("sqlite", rebuild));
  expect(await prisma.commit.count()).toBe(1);
});

test("a command that may run beside an older server does not migrate", async () => {
  const { file, prisma } = await testDisk();
  const plan = { ...nextRelease("sqlite", `DROP TABLE "Commit"`), mustBeCurrent: true };
  await expect(migrateSqlite(file, plan)).rejects.toThrow(/has not served it yet/);
  expect(await migrated(prisma)).toEqual(modelled());
});
