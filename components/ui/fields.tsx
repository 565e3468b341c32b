import clsx from "clsx";
import { useId, type ComponentProps, type ReactNode } from "react";

export const INPUT =
  "min-h-11 w-full min-w-0 rounded-xl border border-edge bg-well px-3 placeholder:text-faint/70 aria-invalid:border-harm";

export function Fault({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <p id={id} role="alert" className="text-sm text-harm">
      {children}
    </p>
  );
}

interface FieldProps extends ComponentProps<"input"> {
  label: string;
  fault?: string | null;
}

export function Field({ label, fault, className, ...input }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="grid min-w-0 content-start gap-1">
      <label htmlFor={id} className="text-sm text-faint">
        {label}
      </label>
      <input
        id={id}
        autoComplete="off"
        aria-invalid={Boolean(fault)}
        aria-describedby={fault ? `${id}-fault` : undefined}
        className={clsx(INPUT, className)}
        {...input}
      />
      <Fault id={`${id}-fault`}>{fault}</Fault>
    </div>
  );
}

export function Group({
  legend,
  className,
  children,
}: {
  legend: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 eyebrow">{legend}</legend>
      <div className={clsx("grid gap-2", className)}>{children}</div>
    </fieldset>
  );
}

interface OptionProps extends Omit<ComponentProps<"input">, "title"> {
  type: "radio" | "checkbox";
  title: ReactNode;
  hint?: ReactNode;
}

/** A radio button or a checkbox as a card that is all target. */
export function Option({ title, hint, className, ...input }: OptionProps): ReactNode {
  return (
    <label
      className={clsx(
        "flex min-h-11 min-w-0 cursor-pointer items-center gap-3 rounded-xl border border-line bg-raised/60 px-3 py-2 transition hover:border-edge",
        "has-checked:border-brass has-checked:bg-brass/10 has-disabled:cursor-default has-disabled:opacity-60",
        className,
      )}
    >
      <input className="size-5 shrink-0 accent-brass" {...input} />
      <span className="grid min-w-0 flex-1 grid-cols-1 gap-0.5">
        <span className="font-semibold">{title}</span>
        {hint && <span className="text-sm text-faint">{hint}</span>}
      </span>
    </label>
  );
}
