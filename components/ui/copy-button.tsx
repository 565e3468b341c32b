import copy from "copy-to-clipboard";
import { Check, Copy } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { Button } from "./button.tsx";

export function CopyButton({ text, children }: { text: string; children: ReactNode }): ReactNode {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [isCopied]);
  return (
    <Button icon={isCopied ? Check : Copy} onClick={() => void copy(text, { fallbackToPrompt: true }).then(setCopied)}>
      <span aria-live="polite">{isCopied ? "Copied" : children}</span>
    </Button>
  );
}
