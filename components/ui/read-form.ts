import type { SubmitEvent } from "react";

/** A small form's fields by name. One left empty is undefined. */
export interface Filled {
  text: (name: string) => string | undefined;
  number: (name: string) => number | undefined;
}

export function readForm(onFilled: (filled: Filled) => void): (event: SubmitEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    const text = (name: string): string | undefined => (data.get(name) as string | null)?.trim() || undefined;
    onFilled({ text, number: (name) => (text(name) === undefined ? undefined : Number(text(name))) });
  };
}
