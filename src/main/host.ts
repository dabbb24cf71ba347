import type { DesktopEvent } from '../contract/bridge';

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** What the server's process tells the console once it has tried to start. */
export type ServerReport = { url: string } | { failure: string };

/** As much of a utility process as the console uses. */
export interface ServerProcess {
  stderr: NodeJS.ReadableStream | null;
  once(event: 'message', listener: (report: ServerReport) => void): unknown;
  once(event: 'exit', listener: (code: number) => void): unknown;
  postMessage(message: 'stop'): void;
  kill(): unknown;
}

export interface Notice {
  title: string;
  body: string;
  /** The screen that a click leads to. */
  to: string;
}

/** All that the console's services need of Electron. */
export interface Host {
  /** For preferences, caches and the log. */
  profile: string;
  /** For the districts that this computer keeps, which must outlive a profile. */
  districts: string;
  /** Where the first file is offered to be saved. */
  documents: string;
  fetch: Fetch;
  forkServer: (args: string[]) => ServerProcess;
  /** Gives null if the dialog is cancelled. */
  askWhereToSave: (suggestedPath: string) => Promise<string | null>;
  showInFolder: (path: string) => void;
  notify: (notice: Notice) => void;
  tellPage: (event: DesktopEvent) => void;
}
