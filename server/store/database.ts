import type { SqlDriverAdapterFactory } from "@prisma/client/runtime/client";
import type { PrismaClient } from "./generated/client.ts";

export type Driver = Awaited<ReturnType<SqlDriverAdapterFactory["connect"]>>;

/** Prisma's client, and the driver adapter under it. They share their connections. */
export interface Database {
  prisma: PrismaClient;
  driver: Driver;
}

export async function databaseOn(
  factory: SqlDriverAdapterFactory,
  clientOn: (adapter: SqlDriverAdapterFactory) => PrismaClient,
): Promise<Database> {
  const driver = await factory.connect();
  const { provider, adapterName } = factory;
  const prisma = clientOn({ provider, adapterName, connect: () => Promise.resolve(driver) });
  await prisma.$connect();
  return { prisma, driver };
}
