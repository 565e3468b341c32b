import { useEffect, useState, type ReactNode } from "react";
import { useTable } from "./room-context.ts";

/** Counts down to a time on the server's clock. */
export function Countdown({ to }: { to: number }): ReactNode {
  const { client } = useTable().store;
  const [now, setNow] = useState(() => client.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(client.now()), 250);
    return () => clearInterval(timer);
  }, [client]);
  const seconds = Math.max(0, Math.ceil((to - now) / 1000));
  return (
    <span role="timer" className="tabular-nums">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
