import { expect, test } from "vitest";
import { phoneOrigins } from "./address.ts";

const v4 = (address, internal = false) => [{ family: "IPv4", address, internal }];

test("the Wi-Fi comes before other networks, and those before virtual ones", () => {
  const interfaces = {
    docker0: v4("172.17.0.1"),
    "vEthernet (WSL)": v4("192.168.80.1"),
    eth1: v4("203.0.113.9"),
    eth0: v4("10.0.0.5"),
    wlan0: v4("192.168.1.20"),
  };
  expect(phoneOrigins(undefined, 3000, interfaces).map((origin) => new URL(origin).hostname)).toEqual([
    "192.168.1.20",
    "10.0.0.5",
    "203.0.113.9",
    "192.168.80.1",
    "172.17.0.1",
  ]);
});

test("addresses that no phone can use are left out", () => {
  const eth0 = [...v4("169.254.3.4"), { family: "IPv6", address: "fe80::1", internal: false }];
  expect(phoneOrigins(undefined, 3000, { lo: v4("127.0.0.1", true), eth0 })).toEqual([]);
});

test.each([
  ["0.0.0.0", ["http://192.168.1.20:3000"]],
  ["::", ["http://192.168.1.20:3000"]],
  ["", ["http://192.168.1.20:3000"]],
  ["10.0.0.5", ["http://10.0.0.5:3000"]],
  ["fd00::5", ["http://[fd00::5]:3000"]],
  ["127.0.0.1", []],
  ["localhost", []],
])("a server on the host %j is found by phones at %j", (host, origins) => {
  expect(phoneOrigins(host, 3000, { wlan0: v4("192.168.1.20") })).toEqual(origins);
});
