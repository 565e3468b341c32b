import clsx from "clsx";
import type { ReactNode } from "react";
import { namedIn } from "../../lib/rules/turns/legality.ts";
import type { Choice } from "../../lib/rules/turns/planner.ts";
import type { ActionIn, TurnTypes } from "./kit.ts";
import { labelOf, oddsInWords, toGiver, whomInWords } from "./labels.ts";
import type { Plan } from "./use-plan.ts";

interface ActionButtonProps<T extends TurnTypes> {
  plan: Plan<T>;
  choice: Choice<ActionIn<T>>;
  /** In the tray, which names the target, and says a refusal's reason once for all its buttons. */
  isBrief?: boolean;
  /** A sentence on how it works. */
  rule?: string;
  onAdd: (action: ActionIn<T>) => void;
}

export function ActionButton<T extends TurnTypes>({
  plan,
  choice,
  isBrief,
  rule,
  onAdd,
}: ActionButtonProps<T>): ReactNode {
  const { kit, self, scene, target, nameOf } = plan;
  const { action, whyNot, preview } = choice;
  const { icon: Icon, title, about } = labelOf(kit, action, { self, options: scene.options });
  const whom = isBrief && namedIn(action).every((id) => id === target?.id) ? "" : whomInWords(action, self.id, nameOf);
  const lapse =
    preview?.lapse && (isBrief ? toGiver(preview.lapse).replace(/^the target is /, "") : toGiver(preview.lapse));
  const outlook = lapse || (preview && oddsInWords(preview)) || about;
  const price = preview && !lapse ? kit.price?.(preview) : undefined;
  const detail = (isBrief ? [outlook, whom] : [whom, whyNot === null ? outlook : toGiver(whyNot)])
    .filter(Boolean)
    .join(" · ");
  return (
    // Not `disabled`, which would drop the keyboard's focus when the last slot fills.
    <button
      type="button"
      aria-disabled={whyNot !== null}
      onClick={() => whyNot === null && onAdd(action)}
      className="flex min-h-12 min-w-0 items-center gap-2 rounded-xl border border-line bg-raised px-2.5 py-1 text-left transition hover:border-edge active:scale-[0.98] aria-disabled:cursor-default aria-disabled:border-line aria-disabled:bg-transparent aria-disabled:text-faint short:min-h-11"
    >
      <Icon
        aria-hidden
        className={clsx("size-5 shrink-0", whyNot === null && "text-brass", isBrief && "max-[22rem]:hidden")}
      />
      <span className={clsx("grid min-w-0 flex-1 grid-cols-1 leading-tight", isBrief && "*:truncate")}>
        <b className="text-sm font-semibold">{title}</b>{" "}
        <span className={clsx("text-xs", lapse ? "text-harm" : "text-faint")}>{detail}</span>
        {price?.text && (
          <span className={clsx("text-xs", price.isDear ? "font-semibold text-harm" : "text-brass")}>
            {" "}
            {price.isDear && "Tires you · "}
            {price.text}
          </span>
        )}
        {rule && whyNot === null && !action.toward && !("to" in action) && (
          <span className="mt-0.5 text-xs text-faint"> {rule}</span>
        )}
      </span>
    </button>
  );
}
