import { lazy, Suspense, type ComponentType, type ReactNode } from "react";

/** A component whose code is fetched when it is first shown, so that a phone loads none that only others see. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const Loaded = lazy(async () => ({ default: await load() }));
  return function Later(props: Props): ReactNode {
    return (
      <Suspense>
        <Loaded {...props} />
      </Suspense>
    );
  };
}
