import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { messageOf } from "../errors.ts";
import { PrismaClient } from "./generated/client.ts";
import { migrate } from "./migrate.ts";

export function adapterFor(file: string): PrismaLibSql {
  return new PrismaLibSql({ url: pathToFileURL(file).href, timeout: 5000 });
}

export async function openDatabase(file: string): Promise<PrismaClient> {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new Error(`Cannot create the data folder ${dirname(file)}: ${messageOf(error)}`, { cause: error });
  }
  try {
    const adapter = adapterFor(file);
    await migrate(adapter);
    const prisma = new PrismaClient({ adapter });
    await prisma.$executeRaw`PRAGMA synchronous=FULL`;
    return prisma;
  } catch (error) {
    throw new Error(`Cannot open the database ${file} for writing: ${messageOf(error)}`, { cause: error });
  }
}
