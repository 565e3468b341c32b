import clsx from "clsx";
import { X } from "lucide-react";
import { createContext, use, useEffect, useId, useRef, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { IconButton } from "./button.tsx";

/** What must stay in reach even while a dialog covers the page. */
export const UrgentContext = createContext<ReactNode>(null);

export interface DialogProps {
  title: string;
  onClose: () => void;
  isWide?: boolean;
  /** Takes nearly the whole screen, and keeps its size whatever it holds. */
  isFull?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. On a phone it rises from the bottom, under the thumb. */
export function Dialog({ title, onClose, isWide, isFull, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    ref.current?.showModal();
    // React's autoFocus comes before the dialog is open, and so is lost.
    ref.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  // Outside the page's own tree, so that a reveal does not take a half-written sheet away.
  return createPortal(
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onClose={(event) => event.target === event.currentTarget && onClose()}
      className={clsx(
        "mx-auto mt-auto mb-0 max-h-[92dvh] w-full max-w-none animate-rise flex-col slab text-ink backdrop:bg-well/80 open:flex max-sm:rounded-b-none sm:mb-auto",
        isFull ? "h-dvh sm:max-w-[min(110rem,96vw)]" : isWide ? "sm:max-w-2xl" : "sm:max-w-md",
      )}
    >
      <div className="shrink-0">{use(UrgentContext)}</div>
      <header className="flex items-center justify-between gap-3 py-2 pr-2 pl-5">
        <h2 id={titleId} className="text-xl">
          {title}
        </h2>
        <IconButton label="Close" icon={X} onClick={onClose} />
      </header>
      <div
        className={clsx(
          "grid auto-rows-max grid-cols-1 scroll-pb-24 gap-4 overflow-y-auto px-5 pt-1 pb-5",
          isFull && "flex-1 content-between",
        )}
      >
        {children}
      </div>
    </dialog>,
    document.body,
  );
}

/** Stays in reach while a long dialog scrolls. It goes last. */
export function DialogFoot({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="sticky -bottom-5 -mx-5 -mb-5 grid grid-cols-1 gap-2 border-t border-line bg-slab px-5 pt-3 pb-4">
      {children}
    </div>
  );
}

export function DialogSection({
  title,
  about,
  children,
}: {
  title: string;
  about?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="grid grid-cols-1 gap-2 border-line not-first:border-t not-first:pt-3">
      <h3 className="text-lg">{title}</h3>
      {about && <p className="-mt-2 text-sm text-faint">{about}</p>}
      {children}
    </section>
  );
}
