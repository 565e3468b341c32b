import clsx from "clsx";
import type { ReactNode } from "react";
import type { Choice } from "../../lib/rules/turns/planner.ts";
import type { Label } from "./kit.ts";
import { oddsInWords } from "./labels.ts";

interface ActionButtonProps extends Label {
  choice: Choice<unknown>;
  /** Given when the action is not about the chosen target alone. */
  whom: string;
  /** In the tray, which says a refusal's reason once for all its buttons. */
  isBrief?: boolean;
  onAdd: () => void;
}

export function ActionButton({
  icon: Icon,
  title,
  about,
  whom,
  choice: { whyNot, preview },
  isBrief,
  onAdd,
}: ActionButtonProps): ReactNode {
  const lapse =
    preview?.lapse && (isBrief ? preview.lapse.replace(/^the target is /, "") : `would lapse: ${preview.lapse}`);
  const outlook = lapse || (preview && oddsInWords(preview)) || about;
  const detail = (isBrief ? [outlook, whom] : [whom, whyNot ?? outlook]).filter(Boolean).join(" · ");
  return (
    // Not `disabled`, which would drop the keyboard's focus when the last slot fills.
    <button
      type="button"
      aria-disabled={whyNot !== null}
      onClick={() => whyNot === null && onAdd()}
      className="flex min-h-12 min-w-0 items-center gap-2 rounded-xl border border-line bg-raised px-2.5 py-1 text-left transition hover:border-edge active:scale-[0.98] aria-disabled:cursor-default aria-disabled:border-line aria-disabled:bg-transparent aria-disabled:text-faint"
    >
      <Icon aria-hidden className={clsx("size-5 shrink-0", whyNot === null && "text-brass")} />
      <span className={clsx("grid min-w-0 grid-cols-1 leading-tight", isBrief && "*:truncate")}>
        <b className="text-sm font-semibold">{title}</b>{" "}
        <span className={clsx("text-xs", lapse ? "text-harm" : "text-faint")}>{detail}</span>
      </span>
    </button>
  );
}
