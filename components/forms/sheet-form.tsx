import { zodResolver } from "@hookform/resolvers/zod";
import { useState, type ReactNode } from "react";
import { FormProvider, useForm, type Resolver } from "react-hook-form";
import * as z from "zod";
import { fieldInWords } from "../../lib/room/narrate.ts";
import { diff } from "../../lib/room/patch.ts";
import { nameSchema } from "../../lib/rules/fields.ts";
import { useView } from "../room/room-context.ts";
import type { SystemForms } from "../system-ui.ts";
import { Button } from "../ui/button.tsx";
import { DialogFoot } from "../ui/dialog.tsx";
import { Fault } from "../ui/fields.tsx";
import { useTask } from "../ui/use-task.ts";
import { TextInput } from "./inputs.tsx";
import type { SheetFormProps } from "./lazy-forms.tsx";

interface Values {
  name: string;
  side: string | null;
  sheet: object;
}

function flat({ name, side, sheet }: Values): Record<string, unknown> {
  return { name, side, ...sheet };
}

export function SheetForm({
  forms,
  start,
  submitLabel,
  onSubmit,
  children,
}: SheetFormProps & { forms: SystemForms }): ReactNode {
  const { ruleset, SheetFields, sheetOf, blankSheet, readForm = (values: object) => values } = forms;
  const { options } = useView();
  const isEdit = "id" in start;
  const [initial] = useState<Values>(() =>
    isEdit
      ? { name: start.name, side: start.isLone ? null : start.side, sheet: sheetOf(start) }
      : { ...start, sheet: blankSheet(options) },
  );
  const schema = z.object({
    name: nameSchema,
    side: z.preprocess((typed: string | null) => typed?.trim() || null, nameSchema.nullable()),
    sheet: z.preprocess(readForm, ruleset.schemas.sheet(options)),
  });
  const form = useForm<Values>({ defaultValues: initial, resolver: zodResolver(schema) as Resolver<Values> });
  const { isBusy, fault, run } = useTask();

  // An edit sends only what the person changed, so that a new name does not undo the damage of a round played meanwhile.
  const changedFields = (values: Values): Record<string, unknown> => {
    const [shown, before] = [flat(initial), flat(schema.safeParse(initial).data ?? initial)];
    return Object.fromEntries(
      Object.entries(flat(values)).filter(
        ([field, value]) => field in shown && diff(before[field], value) !== undefined,
      ),
    );
  };
  // The field at fault may be scrolled out of sight, or be a whole list, so the first fault also shows by the button.
  const [misfit, setMisfit] = useState<string>();
  const submit = form.handleSubmit(
    (values) => {
      setMisfit(undefined);
      run(() => onSubmit(isEdit ? changedFields(values) : flat(values)));
    },
    () => {
      const [issue] = schema.safeParse(form.getValues()).error?.issues ?? [];
      const place = issue?.path
        .flatMap((part) => (part === "sheet" ? [] : typeof part === "number" ? part + 1 : String(part)))
        .join(".");
      setMisfit([place && `Check ${fieldInWords(place)}`, issue?.message].filter(Boolean).join(": "));
    },
  );
  return (
    <FormProvider {...form}>
      <form noValidate className="grid grid-cols-1 gap-5" onSubmit={(event) => void submit(event)}>
        <div className="grid grid-cols-[3fr_2fr] gap-2">
          <TextInput name="name" label="Name" />
          <TextInput name="side" label="Side" placeholder="None" />
        </div>
        <SheetFields />
        {children}
        <DialogFoot>
          <Fault>{misfit}</Fault>
          <Fault>{fault}</Fault>
          <Button look="primary" type="submit" aria-busy={isBusy}>
            {submitLabel}
          </Button>
        </DialogFoot>
      </form>
    </FormProvider>
  );
}
