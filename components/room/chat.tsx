import clsx from "clsx";
import { SendHorizontal, Trash2 } from "lucide-react";
import { useState, type ReactNode, type SubmitEvent } from "react";
import { IconButton } from "../ui/button.tsx";
import { Fault, INPUT } from "../ui/fields.tsx";
import { useTask } from "../ui/use-task.ts";
import { ShowEarlier } from "./log.tsx";
import { useTable, useView } from "./room-context.ts";
import { useChat } from "./use-chat.ts";

function Composer(): ReactNode {
  const { client } = useTable().store;
  const [text, setText] = useState("");
  const { isBusy, fault, run } = useTask();
  const say = (event: SubmitEvent): void => {
    event.preventDefault();
    // The words stay in the box until they are stored, and whatever was typed after them meanwhile stays on.
    const clear = (): void => setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    if (text.trim()) run(() => client.send({ type: "chat", text }).then(clear));
  };
  return (
    <form className="grid grid-cols-[1fr_auto] gap-x-2 gap-y-1" onSubmit={say}>
      <input
        aria-label="Say something"
        placeholder="Say something"
        autoComplete="off"
        enterKeyHint="send"
        className={INPUT}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <IconButton label="Send" look="plain" type="submit" icon={SendHorizontal} aria-busy={isBusy} />
      <Fault>{fault}</Fault>
    </form>
  );
}

export function Chat(): ReactNode {
  const { send } = useTable().store;
  const { role, seat, seats } = useView();
  const isMuted = seats.some(({ id, muted }) => id === seat && muted);
  const lines = useChat();
  return (
    <>
      {/* Reversed, so that it rests at its newest line without any scrolling by script. */}
      <div
        role="group"
        aria-label="Chat lines"
        tabIndex={0}
        className="relative flex max-h-[min(20rem,50dvh)] min-h-0 flex-col-reverse overflow-y-auto text-sm"
      >
        <ol className="grid grid-cols-1 gap-1.5">
          {lines.map((line) => (
            <li
              key={line.n}
              className={clsx(
                "flex max-w-[90%] items-center rounded-xl",
                line.seat === seat ? "justify-self-end bg-brass/15" : "justify-self-start bg-raised",
              )}
            >
              <p className="min-w-0 px-3 py-1.5">
                <bdi className="font-display font-semibold text-brass">{line.name}</bdi> <bdi>{line.text}</bdi>
              </p>
              {role === "gm" && (
                <IconButton
                  label={`Delete ${line.name}'s line`}
                  icon={Trash2}
                  className="-ml-3"
                  onClick={() => void send({ type: "delete-chat", entry: line.n })}
                />
              )}
            </li>
          ))}
        </ol>
        {lines.length === 0 && <p className="text-faint">Talk is free, and never changes a roll.</p>}
        <ShowEarlier />
      </div>
      {isMuted ? <p className="text-sm text-faint">The GM has muted you.</p> : role !== "spectator" && <Composer />}
    </>
  );
}
