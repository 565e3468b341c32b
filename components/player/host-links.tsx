import type { ReactNode } from "react";
import { recall } from "../../lib/client/saved.ts";

const LINK = "inline-flex min-h-11 items-center font-semibold text-brass underline underline-offset-4";

/** For a player whose device also holds the GM's key, as a visitor's does. */
export function HostLinks({ code }: { code: string }): ReactNode {
  if (!recall(code, "gm")) return null;
  return (
    <p className="flex flex-wrap items-center justify-center gap-x-4 text-sm text-faint">
      This room is yours:
      <a href={`/r/${code}/gm`} target="_blank" className={LINK}>
        GM view
      </a>
      <a href={`/r/${code}/watch`} target="_blank" className={LINK}>
        Watch view
      </a>
    </p>
  );
}
