import clsx from "clsx";
import { Upload } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { FileInput } from "../../ui/file-input.tsx";

interface FileDropProps {
  /** The file that is being previewed. */
  name: string | undefined;
  isBusy: boolean;
  onPick: (file: File) => void;
}

export function FileDrop({ name, isBusy, onPick }: FileDropProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    event.preventDefault();
    setOver(event.type === "dragover");
    const file = event.type === "drop" ? event.dataTransfer?.files[0] : undefined;
    if (file) onPick(file);
  });
  // The whole window takes the drop, or a near miss would make the browser leave the room for the file.
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      window.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <div
      className={clsx(
        "flex items-center gap-3 rounded-xl border border-dashed transition",
        name ? "justify-between py-2 pr-2 pl-3" : "flex-col px-4 py-6 text-center",
        isOver ? "border-brass bg-brass/10" : "border-edge",
      )}
    >
      <p role="status" className={clsx("min-w-0 text-sm", name ? "font-semibold" : "text-faint")}>
        {isBusy ? "Reading…" : (name ?? "Drop a CSV or JSON roster here. You see a preview before anything changes.")}
      </p>
      <Button
        look={name ? "plain" : "primary"}
        icon={Upload}
        className="shrink-0"
        aria-busy={isBusy}
        onClick={() => picker.current?.click()}
      >
        {name ? "Another file" : "Import a file"}
      </Button>
      <FileInput ref={picker} accept=".csv,.tsv,.txt,.json" onPick={onPick} />
    </div>
  );
}
