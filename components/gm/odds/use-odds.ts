import { useEffect, useState } from "react";
import type { Progress, Question } from "./question.ts";

/** Has a worker fight the question out, for as long as the caller is on screen. Null until its first answer. */
export function useOdds(question: Question): Progress | "failed" | null {
  const [progress, setProgress] = useState<Progress | "failed" | null>(null);
  useEffect(() => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Progress>) => setProgress(data);
    worker.onerror = () => setProgress("failed");
    worker.postMessage(question);
    return () => worker.terminate();
  }, [question]);
  return progress;
}
