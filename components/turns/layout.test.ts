import { expect, test } from "vitest";
import { layOut } from "./layout.ts";

const crowd = (count, zoneOf, sides = 2) =>
  Array.from({ length: count }, (_, n) => ({
    id: `p${n}`,
    name: "",
    state: "fighting",
    side: `s${n % sides}`,
    zone: zoneOf(n),
  }));

const BOXES = [
  { width: 1850, height: 640 },
  { width: 296, height: 230 },
  { width: 360, height: 640 },
];

test.each([
  ["a duel", crowd(2, () => 3)],
  ["forty in one zone", crowd(40, () => 1)],
  ["a free-for-all", crowd(13, (n) => (n % 2) + 4, 13)],
  ["two hundred", crowd(200, (n) => (n % 5) + 1, 3)],
])("%s stands within its zones, and no token touches another", (_, pieces) => {
  for (const box of BOXES) {
    const { spots, zones, unit, isUpright } = layOut(pieces, true, box, 8.2);
    const points = pieces.map(({ id }) => spots.get(id));
    for (const [index, { x, y }] of points.entries()) {
      const { start, length } = zones[pieces[index].zone - 1];
      expect(Math.abs((isUpright ? y : x) - start - length / 2)).toBeLessThan(length / 2);
      expect(Math.min(x, y, box.width - x, box.height - y)).toBeGreaterThan(1.5 * unit);
      const nearest = Math.min(...points.toSpliced(index, 1).map((other) => Math.hypot(other.x - x, other.y - y)));
      expect(nearest).toBeGreaterThan(3.4 * unit);
    }
  }
});
