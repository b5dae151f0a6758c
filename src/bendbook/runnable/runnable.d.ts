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
