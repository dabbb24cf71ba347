import { z } from 'zod';
import { serverOrigin } from '../domain/server-address';
import type { Answer } from './core/route';
import { exportInput, type exportsApi } from './exports';
import type { RequestInput } from './service-requests';

/** Marks a POST that only reads, so that the console may keep its answer. */
export const READ_ONLY_HEADER = 'dipper-read-only';

export const serverConnection = z.object({
  kind: z.literal('server'),
  address: z
    .string()
    .max(300)
    .refine(serverOrigin, 'Please enter an address such as https://dipper.example.org')
    .overwrite((typed) => serverOrigin(typed) ?? typed),
});

export const connection = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['demo', 'local']) }),
  serverConnection,
]);
export type Connection = z.output<typeof connection>;

/** The keys of localStorage that outlive the window. They are kept in clear text. */
export const LOOK_KEYS = /^(mantine-color-scheme|sidebar-|next-steps-|dipper-snaps)/;
export const look = z.record(z.string().max(100).regex(LOOK_KEYS), z.string().max(2000));

export interface Outage {
  cause: string;
  /** When the server last answered. */
  lastContact: string | null;
  /** The age of the oldest copy that has been shown in its place. */
  oldestShown: string | null;
}

/** Phone requests that the server has yet to take, and those of them that it has refused. */
export interface WaitingRequests {
  waiting: number;
  refused: { input: RequestInput; fault: string }[];
}

export interface DesktopStatus {
  connection: Connection | null;
  /** Where a district that is kept on this computer lives. */
  districtFolder: string;
  hasKeychain: boolean;
  outage: Outage | null;
  /** DRAFT files that the server has yet to record, and why it last refused one. */
  drafts: { waiting: number; fault: string | null };
  requests: WaitingRequests;
  /** Set when the console and its server are different releases. */
  versions: { console: string; server: string } | null;
  look: z.output<typeof look>;
}

/** A preview that the console worked out by itself says how old its shapes are. */
export type ExportPreview = Answer<typeof exportsApi.preview> & { asOf?: string };

export interface SavedFile {
  fileName: string;
  path: string;
}

export interface SavedExport extends SavedFile {
  sha256: string;
  warnings: string[];
  isDraft: boolean;
}

const task = z.string().max(100);

/** What the page may send with each call. Main checks it before anything else. */
export const bridgeInputs = {
  status: z.undefined(),
  connect: connection,
  saveFile: z.object({ fileName: z.string().min(1).max(255), bytes: z.instanceof(Uint8Array) }),
  exportFile: z.object({ input: exportInput.required({ fileName: true, basis: true }), task }),
  showInFolder: z.string().max(4096),
  cancelTask: task,
  keepLook: look,
};

/** Null from a call that saves means that the dialog was cancelled. */
export interface BridgeAnswers {
  status: DesktopStatus;
  connect: null;
  saveFile: SavedFile | null;
  exportFile: SavedExport | null;
  showInFolder: null;
  cancelTask: null;
  keepLook: null;
}
