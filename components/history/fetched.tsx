import { useEffect, useState, type ReactNode } from "react";
import { reasonFor } from "../../lib/client/browser.ts";
import { useIsRevealing, useRoom } from "../room/room-context.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, type DialogProps } from "../ui/dialog.tsx";
import { Fault } from "../ui/fields.tsx";
import { Empty } from "../ui/panel.tsx";

interface FetchedProps<Answer> {
  /** Asked again whenever this is another function. */
  ask: () => Promise<Answer>;
  what: string;
  children: (answer: Answer) => ReactNode;
}

/** The waiting and the failing of one question to the server. It asks again by itself when the link comes back. */
export function Fetched<Answer>({ ask, what, children }: FetchedProps<Answer>): ReactNode {
  const [result, setResult] = useState<{ ask: unknown; answer?: Answer; fault?: string }>();
  const [attempt, setAttempt] = useState(0);
  const isOffline = useRoom(({ status }) => status === "reconnecting");
  const { answer, fault } = result?.ask === ask ? result : {};
  const isWanted = answer === undefined && !isOffline;
  useEffect(() => {
    if (!isWanted) return;
    let isCurrent = true;
    ask().then(
      (found) => isCurrent && setResult({ ask, answer: found }),
      (error: unknown) => isCurrent && setResult({ ask, fault: reasonFor(error) }),
    );
    return () => void (isCurrent = false);
  }, [ask, attempt, isWanted]);

  if (answer !== undefined) return children(answer);
  if (!fault) return <Empty>{isOffline ? "Waiting for the connection…" : `Fetching ${what}…`}</Empty>;
  const retry = (): void => {
    setResult(undefined);
    setAttempt(attempt + 1);
  };
  return (
    <div className="grid justify-items-center gap-2 py-4 text-center">
      <Fault>{fault}</Fault>
      <Button onClick={retry}>Try again</Button>
    </div>
  );
}

/** It steps aside for a live reveal, and comes back afterwards. */
export function HistoryDialog(props: DialogProps): ReactNode {
  return useIsRevealing() ? null : <Dialog isWide {...props} />;
}
