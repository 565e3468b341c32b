import { useEffect, useState, type ComponentType, type ReactNode } from "react";
import { Empty } from "./panel.tsx";

const RETRY_MS = 2000;

/**
 * A component whose code is fetched when it is first shown, so that a phone loads none that only others see. With
 * React's `lazy`, a moment without Wi-Fi would take the whole page down.
 */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let fetched: { Loaded: ComponentType<Props> } | undefined;
  return function Later(props: Props): ReactNode {
    const [code, setCode] = useState(fetched);
    const [failures, setFailures] = useState(0);
    useEffect(() => {
      if (code) return;
      const fetch = (): void => {
        load().then(
          (Loaded) => setCode((fetched = { Loaded })),
          () => setFailures(failures + 1),
        );
      };
      const timer = setTimeout(fetch, failures > 0 ? RETRY_MS : 0);
      return () => clearTimeout(timer);
    }, [code, failures]);
    if (code) return <code.Loaded {...props} />;
    return failures > 0 && <Empty>This could not be fetched. Trying again…</Empty>;
  };
}
