import clsx from "clsx";
import type { ReactNode } from "react";

export function Mark({ className }: { className?: string }): ReactNode {
  return (
    <svg viewBox="3 3 26 26" aria-hidden className={clsx("shrink-0", className)}>
      <path d="M16 4l7 11.5H9z" fill="#3fbf6f" />
      <rect x="4" y="17.5" width="10.5" height="10.5" rx="2" fill="#e5483c" />
      <circle cx="22.5" cy="22.7" r="5.6" fill="#3f8cf0" />
    </svg>
  );
}

export function Logo({ isCompact }: { isCompact?: boolean }): ReactNode {
  return (
    <a
      href="/"
      className="inline-flex min-h-11 min-w-11 shrink-0 items-center gap-2 font-display text-xl font-semibold"
    >
      <Mark className="size-7" />
      <span className={clsx(isCompact && "max-sm:sr-only")}>Threestone</span>
    </a>
  );
}
