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
