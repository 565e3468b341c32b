import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

const LOOKS = {
  primary:
    "min-h-13 px-6 text-lg bg-brass text-well shadow-[0_3px_0_var(--color-brass-deep)] hover:brightness-110 active:translate-y-0.5 active:shadow-none disabled:bg-raised disabled:text-faint disabled:shadow-none",
  plain: "min-h-11 px-4 border border-line bg-raised hover:border-edge disabled:opacity-50",
  quiet: "min-h-11 px-3 text-faint hover:bg-raised hover:text-ink disabled:opacity-50",
  danger: "min-h-11 px-4 border border-harm/50 text-harm hover:bg-harm/10 disabled:opacity-50",
};

export type Look = keyof typeof LOOKS;

export function buttonStyle(look: Look, className?: string): string {
  return clsx(
    "inline-flex min-w-11 items-center justify-center gap-2 rounded-xl font-semibold transition",
    LOOKS[look],
    className,
  );
}

export interface ButtonProps extends ComponentProps<"button"> {
  look?: Look;
  icon?: LucideIcon;
}

export function Button({ look = "plain", icon: Icon, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={buttonStyle(look, className)} {...rest}>
      {Icon && <Icon aria-hidden className="size-[1.15em] shrink-0" />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className,
  ...rest
}: ButtonProps & { label: string; icon: LucideIcon }): ReactNode {
  return <Button look="quiet" aria-label={label} title={label} className={clsx("shrink-0", className)} {...rest} />;
}
