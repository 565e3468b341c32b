import { SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { HouseEditor } from "../forms/lazy-forms.tsx";
import { DialogButton } from "../ui/dialog-button.tsx";
import { Dialog } from "../ui/dialog.tsx";

export function HouseRules(): ReactNode {
  const dialog = (close: () => void): ReactNode => (
    <Dialog title="House rules" isWide onClose={close}>
      <HouseEditor onDone={close} />
    </Dialog>
  );
  return (
    <DialogButton look="quiet" icon={SlidersHorizontal} dialog={dialog}>
      <span className="max-lg:sr-only">House rules</span>
    </DialogButton>
  );
}
