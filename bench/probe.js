// Loaded into the server's process with --import, so that the server itself carries no code for measuring.
import { subscribe } from "node:diagnostics_channel";

/** @type {import("node:net").Socket[]} */
const sockets = [];
subscribe("net.server.socket", (message) => {
  sockets.push(/** @type {{ socket: import("node:net").Socket }} */ (message).socket);
});

process.on("message", () => {
  const { user, system } = process.cpuUsage();
  const sentBytes = sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0);
  process.send?.({ cpuMs: (user + system) / 1000, sentBytes });
});
process.on("disconnect", () => process.exit());
