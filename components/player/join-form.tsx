import { useEffect, useState, type ReactNode } from "react";
import type { Refusal } from "../../lib/client/index.ts";
import { Refused } from "../room/room.tsx";
import { RoomCode } from "../room/room-code.tsx";
import { prefetchScreens } from "../room/use-entrance.ts";
import { Button, buttonStyle } from "../ui/button.tsx";
import { Centered } from "../ui/dead-end.tsx";
import { Field } from "../ui/fields.tsx";
import { Mark } from "../ui/logo.tsx";
import { sitOutDoubleTap } from "../ui/use-task.ts";

interface JoinFormProps {
  code: string;
  isBusy: boolean;
  fault: string | null | undefined;
  onJoin: (name: string) => void;
}

export function JoinForm({ code, isBusy, fault, onJoin }: JoinFormProps): ReactNode {
  const [name, setName] = useState("");
  const [missing, setMissing] = useState<Refusal | null>(null);
  useEffect(() => {
    // While the name is being typed: find out whether the room exists, and fetch its system's screens.
    prefetchScreens(code).catch(setMissing);
  }, [code]);
  if (missing) return <Refused refusal={missing} />;
  return (
    <Centered>
      <Mark className="mx-auto size-14" />
      <h1 className="text-3xl">
        Join room <RoomCode code={code} />
      </h1>
      <form
        className="grid grid-cols-1 gap-4 text-left"
        onSubmit={(event) => {
          event.preventDefault();
          if (isBusy) return;
          sitOutDoubleTap();
          onJoin(name);
        }}
      >
        <Field
          label="Your name"
          className="min-h-13 text-lg"
          autoFocus
          required
          autoComplete="nickname"
          enterKeyHint="go"
          value={name}
          fault={fault}
          onChange={({ target }) => setName(target.value)}
        />
        <Button look="primary" type="submit" aria-busy={isBusy}>
          {isBusy ? "Joining…" : "Join"}
        </Button>
      </form>
      <a href={`/r/${code}/watch`} className={buttonStyle("quiet")}>
        Just watch
      </a>
    </Centered>
  );
}
