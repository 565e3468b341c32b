import { useDeferredValue, type ComponentProps, type ReactNode } from "react";
import { FEW } from "./layout.ts";

/** The frame of a reveal, or of the stage between reveals. It fills its box, and sizes all in it by that. */
export function Show({ count, ...props }: ComponentProps<"div"> & { count: number }): ReactNode {
  // Drawn apart from whatever brought it on, so that neither makes for a long task.
  const isDrawn = useDeferredValue(true, false);
  return (
    <div data-fills className="show">
      <div className="show-box">
        {isDrawn && <div data-many={count > FEW || undefined} className="show-parts" {...props} />}
      </div>
    </div>
  );
}
