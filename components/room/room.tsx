import clsx from "clsx";
import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { Refusal } from "../../lib/client/index.ts";
import { DeadEnd } from "../ui/dead-end.tsx";
import { UrgentContext } from "../ui/dialog.tsx";
import { Loading } from "../ui/loading.tsx";
import { Announcer, ConnectionBanner, Notice } from "./messages.tsx";
import { RevealScreen } from "./reveal-screen.tsx";
import { TableContext, type Table } from "./room-context.ts";
import type { Arrival } from "./use-entrance.ts";

export function Refused({ refusal: { code, message } }: { refusal: Refusal }): ReactNode {
  const title =
    code === "not-found" ? "No such room" : code === "wrong-key" ? "That link does not open" : "Cannot get in";
  return <DeadEnd title={title} message={message} canReload={code !== "not-found" && code !== "wrong-key"} />;
}

function Seated({ table, children }: { table: Table; children: ReactNode }): ReactNode {
  const isCovered = useStore(table.store, ({ reveal }) => reveal !== null);
  const closedBy = useStore(table.store, ({ status }) => (status === "closed" ? table.store.client.closedBy : null));
  const isWaiting = useStore(table.store, ({ view }) => view.isWaiting);
  if (closedBy)
    return (
      <DeadEnd
        title="You are no longer in this room"
        message={closedBy.message}
        canReload={closedBy.code !== "not-found"}
      />
    );
  if (isWaiting) return <Loading>Waiting for the GM to let you in…</Loading>;
  const urgent = (
    <>
      <ConnectionBanner />
      {table.ui.Alerts && <table.ui.Alerts />}
    </>
  );
  return (
    <TableContext value={table}>
      <div className="flex min-h-dvh flex-col lg:has-data-stage:h-dvh">
        <div className="sticky top-0 z-30">{urgent}</div>
        <div className={clsx("coverable flex min-h-0 flex-1 flex-col", isCovered && "covered")}>
          <UrgentContext value={urgent}>{children}</UrgentContext>
        </div>
      </div>
      <RevealScreen />
      <Notice />
      <Announcer />
    </TableContext>
  );
}

/** What every role's screen sits in: the way in, the reveal, and news of the connection. */
export function Room({ arrival: { table, refusal }, children }: { arrival: Arrival; children: ReactNode }): ReactNode {
  if (refusal) return <Refused refusal={refusal} />;
  return table ? <Seated table={table}>{children}</Seated> : <Loading />;
}
