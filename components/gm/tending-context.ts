import { createContext, use } from "react";

/** Opens the dialog for a character, or for a pack of copies. */
export type Tend = (ids: readonly string[]) => void;

export const TendingContext = createContext<Tend>(() => undefined);

export function useTending(): Tend {
  return use(TendingContext);
}
