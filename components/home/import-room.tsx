import { Upload } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { importRoom, Refusal } from "../../lib/client/index.ts";
import type { Shortened } from "../../lib/room/history/shorten.ts";
import { bytesInWords, LIMITS } from "../../lib/room/limits.ts";
import { countOf, listOf } from "../../lib/rules/words.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Fault } from "../ui/fields.tsx";
import { FileInput } from "../ui/file-input.tsx";
import { useTask } from "../ui/use-task.ts";

/** What a browser can still read whole, in order to shorten it. */
const LARGEST = 256 * 2 ** 20;

async function enter(file: string | Uint8Array): Promise<void> {
  const { code, gmKey } = await importRoom(location.origin, file);
  location.assign(`/r/${code}/gm#${gmKey}`);
}

function Offer({ shortened: { file, leftOut }, onClose }: { shortened: Shortened; onClose: () => void }): ReactNode {
  const { run, isBusy, fault } = useTask();
  const losses = [
    leftOut.fights > 0 && countOf(leftOut.fights, "finished fight"),
    leftOut.rounds > 0 && `${countOf(leftOut.rounds, "round")} of fights that are still on the table`,
    leftOut.notes > 0 && `${countOf(leftOut.notes, "line")} of chat and notes`,
  ].filter((loss) => loss !== false);
  return (
    <Dialog title="A long history" onClose={onClose}>
      <p>
        A room can be imported with at most {bytesInWords(LIMITS.importBytes)}. This one fits without its oldest
        history: {listOf(losses)}.
      </p>
      <p className="text-faint">
        All characters and running fights come along as they are, and your file keeps everything.
      </p>
      <Button look="primary" aria-busy={isBusy} onClick={() => run(() => enter(file))}>
        Import without them
      </Button>
      <Fault>{fault}</Fault>
    </Dialog>
  );
}

export function ImportRoom(): ReactNode {
  const { run, isBusy, fault } = useTask();
  const [offer, setOffer] = useState<Shortened | null>(null);
  const picker = useRef<HTMLInputElement>(null);

  async function take(file: File): Promise<void> {
    if (file.size > LARGEST)
      throw new Refusal("limit", `That file is more than ${bytesInWords(LARGEST)}, which is too large to open.`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (bytes.length <= LIMITS.importBytes) return enter(bytes);
    const shortened = (await import("../../lib/room/history/shorten.ts")).shortenRoomFile(bytes);
    // A file that was only spaced out by an editor loses nothing.
    if (Object.values(shortened.leftOut).every((count) => count === 0)) return enter(shortened.file);
    setOffer(shortened);
  }

  return (
    <div className="grid grid-cols-1 justify-items-center gap-1 text-center">
      <Button look="quiet" icon={Upload} aria-busy={isBusy} onClick={() => picker.current?.click()}>
        {isBusy ? "Importing…" : "Import a room"}
      </Button>
      <FileInput ref={picker} accept=".json,application/json" onPick={(file) => run(() => take(file))} />
      <Fault>{fault}</Fault>
      {offer && <Offer shortened={offer} onClose={() => setOffer(null)} />}
    </div>
  );
}
