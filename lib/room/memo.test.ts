import fc from "fast-check";
import { expect, test } from "vitest";
import { itemByItem, oneByOne } from "./memo.ts";

const ITEMS = Array.from({ length: 8 }, (_, n) => ({ n }));
const view = ({ n }) => (n % 3 === 0 ? undefined : { shown: n });

test("whatever a collection becomes, it maps as it would have from nothing", () => {
  fc.assert(
    fc.property(fc.array(fc.shuffledSubarray(ITEMS)), (queues) => {
      const [ofQueue, ofItems] = [oneByOne(view), itemByItem(view)];
      for (const queue of queues) {
        const byId = (items) => Object.fromEntries(items.map((item, place) => [`at${place}`, item]));
        expect(ofQueue(queue)).toEqual(queue.map(view).filter(Boolean));
        expect(ofItems(byId(queue))).toEqual(byId(queue.map(view)));
      }
    }),
    { seed: 1 },
  );
});

test("an item that stays keeps its very view", () => {
  const [ofQueue, ofItems] = [oneByOne(view), itemByItem(view)];
  const [, one, two, , four] = ITEMS;
  expect(ofQueue([one, two])[1]).toBe(ofQueue([two, four])[0]);
  expect(ofItems({ one, two }).two).toBe(ofItems({ two, four }).two);
});
