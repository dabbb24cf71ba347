import { Refusal } from '../records/refusal';

/** SQLite's code, the system's, and PostgreSQL's. */
const DISK_FULL = ['SQLITE_FULL', 'ENOSPC', '53100'];
/** The network's codes, and PostgreSQL's for a connection that failed or a server that is stopping. */
const DATABASE_GONE = /^(ECONNREFUSED|ECONNRESET|EPIPE|08...|57P0[123])$/;
/** The driver gives these no code. */
const CONNECTION_LOST =
  /^Connection terminated|^timeout exceeded when trying to connect|is not queryable$/;

/** A failure of what the server stands on, in words that say what to do. */
export function asOutage({ code = '', message }: Error & { code?: string }): Refusal | undefined {
  if (DISK_FULL.includes(code))
    return new Refusal(
      'disk-full',
      "The server's disk is full, so nothing was saved. Ask an administrator to make room, and try again.",
    );
  if (!DATABASE_GONE.test(code) && !CONNECTION_LOST.test(message)) return undefined;
  return new Refusal(
    'unavailable',
    'The server cannot reach its database just now. Please try again in a moment.',
  );
}
