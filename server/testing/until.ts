import type { Client, View } from "../../lib/client/index.ts";

const PATIENCE_MS = 15_000;

/** Resolves with the first view that passes, be it the current one. */
export function until(client: Client, passes: (view: View) => unknown): Promise<View> {
  if (passes(client.view)) return Promise.resolve(client.view);
  return new Promise((resolve, reject) => {
    const overdue = setTimeout(() => {
      unsubscribe();
      reject(new Error(`A ${client.view.role}'s view never came to ${passes.toString()}`));
    }, PATIENCE_MS);
    const unsubscribe = client.subscribe((view) => {
      if (!passes(view)) return;
      clearTimeout(overdue);
      unsubscribe();
      resolve(view);
    });
  });
}
