import { useLayoutEffect, useRef, type RefObject } from "react";

const STEP = 0.08;

/**
 * Scales a scrolling box's child until it needs no scrolling, for screens that nobody will scroll: a TV, or a reveal
 * that is over in seconds. It measures again when `shape` or the window changes. What is marked `data-fills` sizes
 * itself, and is left alone.
 */
export function useFit(shape: unknown, largest = 1): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fit = (): void => {
      const [frame, content] = [box.current, box.current?.firstElementChild];
      if (!frame || !(content instanceof HTMLElement) || content.querySelector("[data-fills]")) return;
      const [from, smallest] = innerWidth < 1024 ? [1, 0.84] : [largest, 0.44];
      for (let zoom = from; ;) {
        content.style.zoom = String(zoom);
        const share = (frame.clientHeight + 1) / frame.scrollHeight;
        if (share >= 1 || zoom === smallest) return;
        // Each try lays everything out again, so it goes straight to where the areas would match.
        zoom = Math.max(smallest, Math.min(zoom - STEP, zoom * Math.sqrt(share)));
      }
    };
    fit();
    if (document.fonts.status === "loading") void document.fonts.ready.then(fit);
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, [shape, largest]);
  return box;
}
