import { expect, it } from "vitest";
import { tidyCode } from "./codes.ts";

it("reads a room code in any case, through stray spaces and hyphens", () => {
  expect(tidyCode(" cd3-Fh 4\n")).toBe("CD3FH4");
});
