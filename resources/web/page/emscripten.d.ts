// What the page uses of Emscripten's runtime.

interface FileNode {
  mode: number;
  timestamp: number;
  contents: Record<string, FileNode>;
}

interface Files {
  mkdirTree(path: string): void;
  isDir(mode: number): boolean;
  lookupPath(path: string): { node: FileNode };
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  truncate(path: string, size: number): void;
  utime(path: string, accessed: number, modified: number): void;
  rename(from: string, to: string): void;
  unlink(path: string): void;
}

interface Runtime {
  FS: Files;
  specialHTMLTargets: Record<string, HTMLCanvasElement | undefined>;
  callMain(words: string[]): void;
  hear(json: string): boolean;
}

declare function hexapawn_entry(settings: object): Promise<Runtime>;

interface Window {
  /** Set by the page's first script. */
  hexapawnPage: { isTooOld: boolean; hasFailed: boolean; fail(): void };
  hexapawnPiece(start: number, total: number): void;
}
