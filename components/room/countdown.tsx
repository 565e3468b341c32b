import { useEffect, useState, type ReactNode } from "react";
import { useTable } from "./room-context.ts";

export function clockFace(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Counts down to a time on the server's clock. */
export function Countdown({ to, urgentMs = 0 }: { to: number; urgentMs?: number }): ReactNode {
  const { client } = useTable().store;
  const [now, setNow] = useState(() => client.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(client.now()), 250);
    return () => clearInterval(timer);
  }, [client]);
  return (
    <span role="timer" className={to - now < urgentMs ? "text-harm tabular-nums" : "tabular-nums"}>
      {clockFace(to - now)}
    </span>
  );
}
