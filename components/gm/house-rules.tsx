import { SlidersHorizontal } from "lucide-react";
import { useState, type ReactNode } from "react";
import { HouseEditor } from "../forms/lazy-forms.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

export function HouseRules(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button look="quiet" icon={SlidersHorizontal} onClick={() => setOpen(true)}>
        <span className="max-lg:sr-only">House rules</span>
      </Button>
      {isOpen && (
        <Dialog title="House rules" isWide onClose={close}>
          <HouseEditor onDone={close} />
        </Dialog>
      )}
    </>
  );
}
