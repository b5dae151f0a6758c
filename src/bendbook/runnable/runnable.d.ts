/** What controls.py tells a page. One with nothing to run gets only the words. */
interface CodeSettings {
  words: Record<string, string>;
  page: string;
  verdicts: Record<string, string>;
  removedCells: Record<number, string>;
  worker: string;
  code: string;
  runtime: string;
  cdn: string;
  megabytes: number;
  bytes: number;
}

/** What the worker tells the page. */
interface PythonMessage {
  kind:
    | "progress" | "absent" | "unreachable" | "ready" | "started" | "done" | "crashed" | "stopped"
    | "text" | "plot" | "cut" | "error" | "right" | "wrong";
  text?: string;
  bytes?: number;
  line?: number;
  isAbove?: boolean;
}
