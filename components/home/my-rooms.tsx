import { X } from "lucide-react";
import { useState, useSyncExternalStore, type ReactNode } from "react";
import { forgetRoom, recall, visits, type Visit } from "../../lib/client/saved.ts";
import { RoomCode } from "../room/room-code.tsx";
import { SYSTEMS } from "../systems.ts";
import { Button, buttonStyle } from "../ui/button.tsx";
import { DialogButton } from "../ui/dialog-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Panel } from "../ui/panel.tsx";

const SHOWN_AT_FIRST = 3;

function Row({ visit: { code, system, at, names }, onForget }: { visit: Visit; onForget: () => void }): ReactNode {
  const [isGm, isPlayer] = [recall(code, "gm") !== null, recall(code, "player") !== null];
  const day = new Date(at).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const ask = (close: () => void): ReactNode => (
    <Dialog title={`Forget room ${code}?`} onClose={close}>
      <p className="text-faint">
        The room stays on the server, but this device loses its key.{" "}
        {isGm ? "You will need a copy of the GM link to get back in." : "The GM can give you your seat back."}
      </p>
      <Button look="danger" onClick={onForget}>
        Forget it
      </Button>
    </Dialog>
  );
  return (
    <li className="flex items-center gap-1.5">
      <p className="grid min-w-0 flex-1 grid-cols-1">
        <span className="truncate">
          <RoomCode code={code} />{" "}
          <span className="text-sm text-faint">{SYSTEMS.find(({ id }) => id === system)?.name}</span>
        </span>
        <span className="truncate text-sm text-faint">{[day, names.join(", ")].filter(Boolean).join(" · ")}</span>
      </p>
      {isPlayer && (
        <a href={`/r/${code}`} aria-label={`Play in room ${code}`} className={buttonStyle("plain")}>
          Play
        </a>
      )}
      {isGm && (
        <a href={`/r/${code}/gm`} aria-label={`Run room ${code}`} className={buttonStyle("plain")}>
          Run
        </a>
      )}
      <DialogButton
        look="quiet"
        icon={X}
        aria-label={`Forget room ${code}`}
        title="Forget this room"
        className="-mr-2"
        dialog={ask}
      />
    </li>
  );
}

function Rooms(): ReactNode {
  const [rooms, setRooms] = useState(() => visits().filter(({ code }) => recall(code, "trial") === null));
  const [isWhole, setWhole] = useState(false);
  if (rooms.length === 0) return null;
  const forget = (visit: Visit): void => {
    forgetRoom(visit.code);
    setRooms(rooms.filter((other) => other !== visit));
  };
  return (
    <Panel title="Your rooms">
      <ul className="grid grid-cols-1 gap-3">
        {rooms.slice(0, isWhole ? undefined : SHOWN_AT_FIRST).map((visit) => (
          <Row key={visit.code} visit={visit} onForget={() => forget(visit)} />
        ))}
      </ul>
      {!isWhole && rooms.length > SHOWN_AT_FIRST && (
        <Button look="quiet" onClick={() => setWhole(true)}>
          Show all {rooms.length}
        </Button>
      )}
    </Panel>
  );
}

/** The server renders the page without it, as only the browser knows. */
export function MyRooms(): ReactNode {
  const isInBrowser = useSyncExternalStore(
    () => () => undefined,
    () => true,
    () => false,
  );
  return isInBrowser && <Rooms />;
}
