import type { ReactNode } from "react";
import { RoomCode } from "../room/room-code.tsx";
import { useRoom } from "../room/room-context.ts";
import { Address, Qr } from "../room/share.tsx";

/** Null on the public link, and once the GM has locked the room. */
export function useJoinCode(): string | null {
  return useRoom(({ view }) => (view.settings.joining === "locked" ? null : view.code));
}

export function Invitation({ code }: { code: string }): ReactNode {
  return (
    <div className="grid grid-cols-1 justify-items-center gap-4 text-center">
      <h1 className="text-4xl lg:text-6xl">Join the fight</h1>
      <Qr
        path={`/r/${code}`}
        className="w-56 shadow-[0_0_0_0.3rem_var(--color-brass),0_1rem_4rem_#eab65c40] lg:my-2 lg:w-80"
      />
      <p className="text-lg text-faint lg:text-2xl">
        Scan, or open <Address /> and enter
        <RoomCode code={code} className="block text-[min(3rem,13vw)] leading-tight lg:text-[min(5.2rem,5.8vw)]" />
      </p>
    </div>
  );
}

/** For latecomers, in a corner. */
export function JoinCorner(): ReactNode {
  const code = useJoinCode();
  if (code === null) return null;
  return (
    <p className="shrink-0 text-center text-sm leading-tight text-faint lg:text-right">
      Join at <Address /> with <RoomCode code={code} className="ml-1 align-middle text-3xl" />
    </p>
  );
}
