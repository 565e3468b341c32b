import type { ReactNode, Ref } from "react";

interface FileInputProps {
  /** A button opens the picker by clicking it. */
  ref: Ref<HTMLInputElement>;
  accept: string;
  onPick: (file: File) => void;
}

export function FileInput({ ref, accept, onPick }: FileInputProps): ReactNode {
  return (
    <input
      ref={ref}
      type="file"
      accept={accept}
      hidden
      onChange={({ currentTarget }) => {
        const [file] = currentTarget.files ?? [];
        // Picking the same file again, once it is mended, must count as a change.
        currentTarget.value = "";
        if (file) onPick(file);
      }}
    />
  );
}
