import { useState, type ReactNode, type SubmitEvent } from "react";
import { findRoom } from "../../lib/client/browser.ts";
import { createRoom } from "../../lib/client/index.ts";
import { tidyCode } from "../../lib/room/codes.ts";
import { SYSTEMS } from "../systems.ts";
import { Button } from "../ui/button.tsx";
import { Fault, Field, Group, Option } from "../ui/fields.tsx";
import { Panel } from "../ui/panel.tsx";
import { useTask, type Task } from "../ui/use-task.ts";

function goTo({ run }: Task, findPath: () => Promise<string>): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    run(async () => location.assign(await findPath()));
  };
}

/** A pasted link leads to the same page on this server, whose address may have changed since the link was made. */
async function pathFor(typed: string): Promise<string> {
  const watch = /\/w\/[\w-]+/.exec(typed)?.[0];
  const [, code = typed, rest = ""] = /\/r\/(\w+)((?:\/gm|\/watch)?(?:#[\w.-]+)?)/.exec(typed) ?? [];
  return watch ?? `/r/${(await findRoom(tidyCode(code))).code}${rest}`;
}

export function JoinRoom(): ReactNode {
  const task = useTask();
  const [typed, setTyped] = useState("");
  return (
    <Panel title="Join a room">
      <form className="grid grid-cols-[1fr_auto] gap-2" onSubmit={goTo(task, () => pathFor(typed))}>
        <Field
          label="Room code, or a pasted link"
          required
          pattern=".*[A-Za-z0-9].*"
          autoCapitalize="characters"
          spellCheck={false}
          enterKeyHint="go"
          className={typed.includes("/") ? undefined : "font-display text-xl tracking-[0.15em] uppercase"}
          value={typed}
          fault={task.fault}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" aria-busy={task.isBusy} className="mt-6 self-start px-6">
          Join
        </Button>
      </form>
    </Panel>
  );
}

export function CreateRoom(): ReactNode {
  const task = useTask();
  const [system, setSystem] = useState(SYSTEMS[0]);
  const [options, setOptions] = useState<object>({});
  const create = async (): Promise<string> => {
    const { code, gmKey } = await createRoom(location.origin, { system: system.id, options });
    return `/r/${code}/gm#${gmKey}`;
  };
  return (
    <Panel title="Run a game">
      <form className="@container grid grid-cols-1 gap-4" onSubmit={goTo(task, create)}>
        <Group legend="Rule system">
          {SYSTEMS.map((one) => (
            <Option
              key={one.id}
              type="radio"
              name="system"
              title={one.name}
              hint={one === system && one.about}
              checked={one === system}
              onChange={() => {
                setSystem(one);
                setOptions({});
              }}
            />
          ))}
        </Group>
        <system.Options options={options} onChange={(changed) => setOptions({ ...options, ...changed })} />
        <Button type="submit" aria-busy={task.isBusy}>
          Create a room
        </Button>
        <Fault>{task.fault}</Fault>
      </form>
    </Panel>
  );
}
