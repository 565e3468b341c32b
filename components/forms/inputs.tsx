import type { ReactNode } from "react";
import { useFormContext, useFormState } from "react-hook-form";
import { Fault, Field, Option } from "../ui/fields.tsx";

interface InputProps {
  /** The field's path in the form, with dots. */
  name: string;
  label: string;
  placeholder?: string;
}

function useFault(name: string): string | undefined {
  const { error } = useFormContext().getFieldState(name, useFormState({ name }));
  const message = error?.message ?? error?.root?.message;
  return message && `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}

/** An empty field takes its default. Anything else that is not a number goes on to be refused by name. */
function asNumber(typed: unknown): number | undefined {
  const text = String(typed).trim().replace("−", "-");
  return typed === undefined || text === "" ? undefined : Number(text);
}

export function TextInput({ name, ...field }: InputProps): ReactNode {
  return <Field {...field} fault={useFault(name)} {...useFormContext().register(name)} />;
}

/** A phone's number pad has no minus key, so a field that may be negative gets the whole keyboard. */
export function NumberInput({ name, isSigned, ...field }: InputProps & { isSigned?: boolean }): ReactNode {
  const registration = useFormContext().register(name, { setValueAs: asNumber });
  return <Field {...field} inputMode={isSigned ? "text" : "numeric"} fault={useFault(name)} {...registration} />;
}

export function RadioInput({ name, label, value, hint }: InputProps & { value: string; hint?: string }): ReactNode {
  return <Option type="radio" title={label} hint={hint} value={value} {...useFormContext().register(name)} />;
}

export function CheckInput({ name, label, hint }: InputProps & { hint?: string }): ReactNode {
  return <Option type="checkbox" title={label} hint={hint} {...useFormContext().register(name)} />;
}

/** For a fault that belongs to several fields together. */
export function GroupFault({ name }: { name: string }): ReactNode {
  return (
    <div className="col-span-full empty:hidden">
      <Fault>{useFault(name)}</Fault>
    </div>
  );
}
