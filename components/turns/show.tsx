import type { ComponentProps, ReactNode } from "react";

/** The frame of a reveal, or of the stage between reveals. It fills its box, and sizes all in it by that. */
export function Show(props: ComponentProps<"div">): ReactNode {
  return (
    <div data-fills className="show">
      <div className="show-box">
        <div className="show-parts" {...props} />
      </div>
    </div>
  );
}
