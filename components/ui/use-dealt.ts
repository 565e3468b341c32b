import { useEffect, useState } from "react";

const DEALS = 10;
const FEWEST = 4;

/**
 * A long list, a few more of it in each frame, since laying it all out at once would freeze a slow device. It starts
 * with `first` of them, and waits there while `isHeld`.
 */
export function useDealt<T>(all: readonly T[], first = 0, isHeld = false): readonly T[] {
  const [count, setCount] = useState(first);
  const { length } = all;
  useEffect(() => {
    if (count >= length || isHeld) return;
    const frame = requestAnimationFrame(() => setCount(count + Math.max(FEWEST, Math.ceil(length / DEALS))));
    return () => cancelAnimationFrame(frame);
  }, [count, length, isHeld]);
  return all.slice(0, count);
}
