import { diff } from "../../lib/room/patch.ts";
import type { ShorthandWriter } from "../../lib/room/shorthand-writer.ts";
import type { Marks, OwnView } from "../../lib/room/views.ts";
import { NO_PASSAGE, type Viewer } from "./viewer.ts";

/** A crowd gets its marks less often, so that they cost no more than this many frames a second. */
const FRAMES_A_SECOND = 400;
export const TABLEFUL = 24;

type Tell = (viewer: Viewer, news: Uint8Array, own?: OwnView) => void;

/** The seats of a room, or its spectators. Their ready marks may be gathered for a while. Nothing else waits. */
export class Tier {
  readonly viewers = new Set<Viewer>();
  readonly #shorthand: ShorthandWriter;
  readonly #leastGap: number;
  #marks: Marks;
  #sweptAt = -Infinity;
  #timer: NodeJS.Timeout | undefined;

  constructor(shorthand: ShorthandWriter, marks: Marks, leastGap: number) {
    this.#shorthand = shorthand;
    this.#marks = marks;
    this.#leastGap = leastGap;
  }

  /** Begins a round of telling, and returns what tells one viewer. Whoever has other news gets the marks with it. */
  teller(marks: Marks, hasNews: boolean): Tell {
    const isDue = hasNews || (marks !== this.#marks && this.#isDueOrWaits());
    this.#marks = marks;
    if (isDue) this.#noteSweep();
    const tell = this.#withMarks();
    return (viewer, news, own) =>
      isDue || viewer.hasAnswers ? tell(viewer, news, own) : viewer.update(NO_PASSAGE, NO_PASSAGE, own);
  }

  #isDueOrWaits(): boolean {
    const { size } = this.viewers;
    const gap = Math.max(this.#leastGap, size > TABLEFUL ? (1000 * size) / FRAMES_A_SECOND : 0);
    const wait = gap === 0 || size === 0 ? 0 : this.#sweptAt + gap - performance.now();
    if (wait > 0) this.#timer ??= setTimeout(() => this.#sweep(), wait).unref();
    return wait <= 0;
  }

  #noteSweep(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#sweptAt = performance.now();
  }

  #sweep(): void {
    this.#noteSweep();
    const tell = this.#withMarks();
    for (const viewer of this.viewers) tell(viewer, NO_PASSAGE);
  }

  /** Most viewers last heard the same marks, so what has changed since is written once. */
  #withMarks(): Tell {
    let [since, text] = [this.#marks, NO_PASSAGE];
    return (viewer, news, own) => {
      if (viewer.marks !== since) {
        const table = diff((since = viewer.marks), this.#marks);
        text = table === undefined ? NO_PASSAGE : this.#shorthand.write({ table });
      }
      viewer.marks = this.#marks;
      viewer.update(news, text, own);
    };
  }
}
