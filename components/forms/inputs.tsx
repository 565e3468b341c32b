import { useId, type ReactNode } from "react";
import { useFormContext, useFormState } from "react-hook-form";
import { Fault, Field, INPUT, Option, Select, type SelectOptions } from "../ui/fields.tsx";

interface InputProps {
  /** The field's path in the form, with dots. */
  name: string;
  label: string;
  placeholder?: string;
}

function useFault(name: string): string | undefined {
  const { error } = useFormContext().getFieldState(name, useFormState({ name }));
  const message = error?.message ?? error?.root?.message;
  return message && `${message.charAt(0).toUpperCase()}${message.slice(1).replace(/\.$/, "")}.`;
}

/** An empty field takes its default. */
function given(typed: string | number | null | undefined): string | undefined {
  return String(typed ?? "").trim() || undefined;
}

/** What is not a number goes on to be refused by name. */
function asNumber(typed: string | number | undefined): number | undefined {
  const text = given(typed);
  return text === undefined ? undefined : Number(text.replace("−", "-"));
}

export function TextInput({ name, isOptional, ...field }: InputProps & { isOptional?: boolean }): ReactNode {
  const registration = useFormContext().register(name, isOptional ? { setValueAs: given } : {});
  return <Field {...field} fault={useFault(name)} {...registration} />;
}

/** A phone's number pad has no minus key, so a field that may be negative gets the whole keyboard. */
export function NumberInput({ name, isSigned, ...field }: InputProps & { isSigned?: boolean }): ReactNode {
  const registration = useFormContext().register(name, { setValueAs: asNumber });
  return <Field {...field} inputMode={isSigned ? "text" : "numeric"} fault={useFault(name)} {...registration} />;
}

export function SelectInput({ name, label, options }: InputProps & { options: SelectOptions }): ReactNode {
  const registration = useFormContext().register(name, { setValueAs: given });
  return <Select label={label} options={options} fault={useFault(name)} {...registration} />;
}

export function LinesInput({ name, label }: InputProps): ReactNode {
  const id = useId();
  const { error } = useFormContext().getFieldState(name, useFormState({ name }));
  return (
    <div className="grid grid-cols-1 gap-1">
      <label htmlFor={id} className="eyebrow">
        {label}
      </label>
      <textarea id={id} rows={2} className={`${INPUT} py-2`} {...useFormContext().register(name)} />
      <Fault>{error && "One of these lines is too long."}</Fault>
    </div>
  );
}

export function RadioInput({ name, label, value, hint }: InputProps & { value: string; hint?: string }): ReactNode {
  return <Option type="radio" title={label} hint={hint} value={value} {...useFormContext().register(name)} />;
}

/** With a `value`, the boxes that share a name make a list. */
export function CheckInput({ name, label, value }: InputProps & { value?: string }): ReactNode {
  return <Option type="checkbox" title={label} value={value} {...useFormContext().register(name)} />;
}

/** For a fault that belongs to several fields together. */
export function GroupFault({ name }: { name: string }): ReactNode {
  return (
    <div className="col-span-full empty:hidden">
      <Fault>{useFault(name)}</Fault>
    </div>
  );
}
