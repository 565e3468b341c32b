import type { ReactNode } from "react";
import type { NameOf } from "../../lib/rules/ruleset.ts";
import { isFate, type Turn } from "./script.ts";

const NAMED = 3;

/** The knockouts and escapes in some turns, called out. */
export function Fates({ turns, nameOf }: { turns: readonly Turn[]; nameOf: NameOf }): ReactNode {
  const fates = turns.flatMap(({ beats }) => beats.flatMap(({ call }) => (call && isFate(call) ? call : [])));
  return (
    <>
      {fates.slice(0, NAMED).map(({ on, kind, word }, index) => (
        <span key={index} data-kind={kind} className="fate">
          <bdi className="truncate">{nameOf(on)}</bdi> <b>{word}</b>
        </span>
      ))}
      {fates.length > NAMED && `and ${fates.length - NAMED} more`}
    </>
  );
}
