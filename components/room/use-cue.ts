import { useEffect } from "react";
import { useIsRevealing } from "./room-context.ts";

const BUZZ_MS = [60, 60, 60];

/** Tells someone who is not looking that the table waits for them. `asked` differs from one question to the next. */
export function useCue(asked: number | null, words: string): void {
  const isRevealing = useIsRevealing();
  const isAsked = asked !== null;
  useEffect(() => {
    if (!isAsked) return;
    const usual = document.title;
    document.title = `● ${words} · Threestone`;
    return () => void (document.title = usual);
  }, [isAsked, words]);
  useEffect(() => {
    // Before a first tap, a browser refuses to vibrate and complains.
    const mayVibrate =
      "vibrate" in navigator && "userActivation" in navigator && navigator.userActivation.hasBeenActive;
    if (asked !== null && !isRevealing && mayVibrate) navigator.vibrate(BUZZ_MS);
  }, [asked, isRevealing]);
}

/** Keeps the screen on. Browsers offer that only over HTTPS, and take it back whenever the page is hidden. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const take = (): void => {
      // A phone that is saving its battery may say no.
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
