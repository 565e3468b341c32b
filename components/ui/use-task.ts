import { useRef, useState } from "react";
import { reasonFor } from "../../lib/client/browser.ts";

export interface Task {
  isBusy: boolean;
  fault: string | null;
  /** Does nothing while an earlier run is under way, so a triple tap counts once. */
  run: (work: () => Promise<unknown>) => void;
}

const DOUBLE_TAP_MS = 350;

/** The server answers faster than a finger lifts, so a double tap's second half would land on the next question. */
export function sitOutDoubleTap(): void {
  const { style } = document.body;
  style.pointerEvents = "none";
  setTimeout(() => style.removeProperty("pointer-events"), DOUBLE_TAP_MS);
}

export function useTask(): Task {
  const isRunning = useRef(false);
  const [state, setState] = useState<Omit<Task, "run">>({ isBusy: false, fault: null });
  const finish = (fault: string | null): void => {
    isRunning.current = false;
    setState({ isBusy: false, fault });
  };
  return {
    ...state,
    run(work) {
      if (isRunning.current) return;
      isRunning.current = true;
      sitOutDoubleTap();
      setState({ isBusy: true, fault: null });
      work().then(
        () => finish(null),
        (error: unknown) => finish(reasonFor(error)),
      );
    },
  };
}
