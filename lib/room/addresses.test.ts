import { expect, it } from "vitest";
import { isLoopback } from "./addresses.ts";

it.each(["localhost", "app.LOCALHOST", "127.0.0.1", "0.0.0.0", "[::1]", "::"])(
  "%s is of no use on another device",
  (host) => {
    expect(isLoopback(host)).toBe(true);
  },
);

it.each(["192.168.1.20", "table.test", "localhost.example", "[fe80::1]"])("%s can be shared", (host) => {
  expect(isLoopback(host)).toBe(false);
});
