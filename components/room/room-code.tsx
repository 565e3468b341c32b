import clsx from "clsx";
import type { ReactNode } from "react";

export function RoomCode({ code, className }: { code: string; className?: string }): ReactNode {
  return (
    <span className={clsx("font-display font-semibold tracking-[0.12em] whitespace-nowrap text-brass", className)}>
      {code}
    </span>
  );
}
