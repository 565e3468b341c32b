import { useEffect, useState, type ReactNode } from "react";
import { Centered } from "./dead-end.tsx";
import { Mark } from "./logo.tsx";

const SLOW_MS = 5000;

export function Loading({ children }: { children?: ReactNode }): ReactNode {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Centered>
      <Mark className="mx-auto size-14 animate-pulse" />
      {/* In the device's own type, so that no font competes with the script for a slow link. */}
      <p role="status" className="font-[system-ui] text-faint">
        {children ??
          (isSlow ? "Still trying to reach the table. Is this device on the host's Wi-Fi?" : "Finding the table…")}
      </p>
    </Centered>
  );
}
