import { destination, pino } from "pino";
import { renderUnicodeCompact } from "uqr";
import { isEveryAddress, originOf } from "../address.ts";
import { nextPages } from "../pages.ts";
import { startServer, type RunningServer, type ServerSettings } from "../server.ts";
import { openDatabase } from "../store/database.ts";
import { prismaStore } from "../store/store.ts";
import { databaseFile, type DataOptions } from "./data.ts";

export interface ServeOptions extends ServerSettings, DataOptions {
  dev?: boolean;
}

function banner(server: RunningServer, host: string | undefined, file: string): string {
  const [best, ...others] = server.phoneOrigins();
  const here = originOf(isEveryAddress(host) ? "localhost" : host, server.port);
  const unreachable = `none, since ${isEveryAddress(host) ? "no network was found" : `it listens on ${host} alone`}`;
  return [
    "",
    "Threestone is ready.",
    "",
    `  On this computer  ${here}`,
    `  On phones         ${best ?? unreachable}`,
    ...others.map((other) => `  or perhaps        ${other}`),
    `  Rooms are kept in ${file}`,
    "",
    ...(best ? [renderUnicodeCompact(best, { border: 2 }), ""] : []),
  ].join("\n");
}

export async function serve(options: ServeOptions): Promise<void> {
  const log = pino(destination({ fd: process.stderr.fd, sync: true }));
  for (const event of ["uncaughtException", "unhandledRejection"]) {
    process.on(event, (error) => {
      log.fatal({ err: error }, event);
      process.exit(1);
    });
  }

  const file = databaseFile(options);
  const store = prismaStore(await openDatabase(file));
  const server = await startServer(options, store, log, await nextPages(options.dev ?? false));
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => void server.close().then(() => process.exit(0)));
  }
  console.log(banner(server, options.host, file));
}
