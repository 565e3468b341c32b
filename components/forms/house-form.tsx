import { zodResolver } from "@hookform/resolvers/zod";
import { Download, RotateCcw, Upload } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { FormProvider, useForm, type Resolver } from "react-hook-form";
import type { ZodType } from "zod";
import { checkHouseFileSize, readHouseFile, writeHouseFile } from "../../lib/rules/house-file.ts";
import { defaultsOf, type HouseRow } from "../../lib/rules/house.ts";
import { useTable, useView } from "../room/room-context.ts";
import type { SystemForms } from "../system-ui.ts";
import { Button } from "../ui/button.tsx";
import { DialogFoot } from "../ui/dialog.tsx";
import { download } from "../ui/download.ts";
import { Fault } from "../ui/fields.tsx";
import { FileInput } from "../ui/file-input.tsx";
import { useTask } from "../ui/use-task.ts";
import { CheckInput, NumberInput, TextInput } from "./inputs.tsx";

type Options = Record<string, unknown>;

function RowInput({ name, row }: { name: string; row: HouseRow }): ReactNode {
  switch (row.kind) {
    case "number":
      return <NumberInput name={name} label={row.label} placeholder={String(row.value)} isSigned={row.min < 0} />;
    case "dice":
      return <TextInput name={name} label={row.label} placeholder={row.value} isOptional />;
    case "switch":
      return <CheckInput name={name} label={row.label} />;
    case "own":
      return null;
  }
}

export function HouseForm({
  forms: { ruleset, HouseFields },
  onDone,
}: {
  forms: SystemForms;
  onDone: () => void;
}): ReactNode {
  const { client } = useTable().store;
  const { options, fights } = useView();
  const resolver = zodResolver(ruleset.schemas.options as ZodType<Options, Options>) as Resolver<Options>;
  const form = useForm<Options>({ defaultValues: { ...options }, resolver });
  const { isBusy, fault, run } = useTask();
  const [loaded, setLoaded] = useState<string | null>(null);
  const picker = useRef<HTMLInputElement>(null);

  const apply = form.handleSubmit((values) =>
    run(() => client.send({ type: "configure", options: values }).then(onDone)),
  );
  const save = form.handleSubmit((values) =>
    download(`${ruleset.id}-house-rules.json`, writeHouseFile(ruleset, values), "application/json"),
  );
  const load = (file: File): void =>
    run(async () => {
      setLoaded(null);
      checkHouseFileSize(file);
      form.reset({ ...readHouseFile(ruleset, new Uint8Array(await file.arrayBuffer()), file.name) });
      setLoaded(file.name);
    });
  const rows = Object.entries(ruleset.house);
  const inputs = (isSwitch: boolean): ReactNode =>
    rows
      .filter(([, { kind }]) => (kind === "switch") === isSwitch)
      .map(([name, row]) => <RowInput key={name} name={name} row={row} />);

  return (
    <FormProvider {...form}>
      <form noValidate className="grid grid-cols-1 gap-4" onSubmit={(event) => void apply(event)}>
        <p className="text-sm text-faint">
          The numbers that the rules leave open. Defaults apply to new sheets.
          {fights.some(({ step }) => step) && " A fight that is running keeps the numbers that it began with."}
        </p>
        <div className="flex flex-wrap gap-2 text-sm">
          <Button icon={Download} onClick={() => void save()}>
            Save as a file
          </Button>
          <Button icon={Upload} onClick={() => picker.current?.click()}>
            Load a file
          </Button>
          <Button look="quiet" icon={RotateCcw} onClick={() => form.reset(defaultsOf(ruleset.house))}>
            Back to the defaults
          </Button>
          <FileInput ref={picker} accept=".json,application/json" onPick={load} />
        </div>
        <div className="grid grid-cols-1 gap-2 empty:hidden">{inputs(true)}</div>
        <div className="grid grid-cols-2 items-end gap-x-2 gap-y-3 sm:grid-cols-3">{inputs(false)}</div>
        {HouseFields && <HouseFields />}
        <DialogFoot>
          <p role="status" className="text-sm text-good empty:hidden">
            {loaded && `${loaded} is in the form. It counts once you apply it.`}
          </p>
          <Fault>{fault}</Fault>
          <Button look="primary" type="submit" aria-busy={isBusy}>
            Apply to this room
          </Button>
        </DialogFoot>
      </form>
    </FormProvider>
  );
}
