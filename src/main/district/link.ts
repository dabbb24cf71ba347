import { messageOf } from '../../domain/input-error';
import type { Fetch } from '../host';
import { refusal } from '../problems';
import { checkHealth, PRIVATELY } from './health';
import { isProblem, type Reply } from './reply';

/** A call this slow makes the console ask whether the server is there at all. */
const DOUBT_MILLISECONDS = 1500;
const RETRY_MILLISECONDS = 2000;

export interface Call {
  method: string;
  /** From the server's root, with its query. */
  path: string;
  headers?: Record<string, string>;
  body?: Uint8Array<ArrayBuffer> | string | undefined;
  signal?: AbortSignal | undefined;
  /** Whether it can be given up without leaving its outcome in doubt. */
  isRead: boolean;
}

const NOT_KEPT = 'The server cannot be reached, and this computer has no copy of this.';
const NOT_SENT = 'The server cannot be reached, so nothing was sent. Try again when it is back.';
const IN_DOUBT = 'The connection was lost before the server answered, so this may not be saved.';

/** The way to one server, and whether that server can be reached. */
export class Link {
  /** Why the server cannot be reached, or null while it can. */
  fault: string | null = null;
  lastContact: string | null = null;
  serverVersion: string | null = null;
  callsUnderWay = 0;
  #probing: Promise<boolean> | undefined;
  #retry: NodeJS.Timeout | undefined;
  #reads = new AbortController();
  #isClosed = false;

  constructor(
    private readonly origin: () => Promise<string>,
    private readonly fetch: Fetch,
    private readonly onChange: () => void,
  ) {}

  #setFault(fault: string | null): void {
    if (this.#isClosed) return;
    const hasChanged = (fault === null) !== (this.fault === null);
    this.fault = fault;
    clearTimeout(this.#retry);
    if (fault) {
      this.#reads.abort();
      this.#reads = new AbortController();
      this.#retry = setTimeout(() => void this.probe(), RETRY_MILLISECONDS);
    }
    if (hasChanged) this.onChange();
  }

  /** Only this decides that the server is out of reach. One failed call proves nothing. */
  probe(): Promise<boolean> {
    const before = this.lastContact;
    return (this.#probing ??= this.origin()
      .then((origin) => checkHealth(this.fetch, origin))
      .then(
        (version) => {
          this.serverVersion = version;
          this.lastContact = new Date().toISOString();
          return null;
        },
        // On a slow line the probe can wait behind downloads that are going well.
        (error: unknown) => (!this.fault && this.lastContact !== before ? null : messageOf(error)),
      )
      .then((fault) => {
        this.#probing = undefined;
        this.#setFault(fault);
        return fault === null;
      }));
  }

  /** Sends a call, and gives its body piece by piece. */
  async open({ path, isRead, signal, ...init }: Call) {
    const signals = [signal, isRead && this.#reads.signal].filter((one) => !!one);
    const response = await this.fetch((await this.origin()) + path, {
      ...init,
      ...PRIVATELY,
      signal: AbortSignal.any(signals),
    });
    const headers = Object.fromEntries(response.headers);
    // A proxy answers like this for a server that is down.
    if ([502, 503, 504].includes(response.status) && !isProblem({ headers })) {
      await response.body?.cancel();
      throw new Error(`A proxy answered with status ${response.status}.`);
    }
    return { status: response.status, headers, pieces: this.#piecesOf(response) };
  }

  async *#piecesOf({ body }: Response): AsyncGenerator<Uint8Array> {
    this.lastContact = new Date().toISOString();
    for await (const piece of (body ?? []) as AsyncIterable<Uint8Array>) {
      this.lastContact = new Date().toISOString();
      yield piece;
    }
  }

  async send(call: Call): Promise<Reply> {
    if (this.fault && (call.isRead || !(await this.probe())))
      throw refusal('unreachable', call.isRead ? NOT_KEPT : NOT_SENT);
    const doubt = setTimeout(() => void this.probe(), DOUBT_MILLISECONDS);
    this.callsUnderWay++;
    try {
      const { pieces, ...head } = await this.open(call);
      clearTimeout(doubt);
      const body: Uint8Array[] = [];
      for await (const piece of pieces) body.push(piece);
      return { ...head, body: Buffer.concat(body) };
    } catch (error) {
      if (call.signal?.aborted) throw refusal('unusable', 'Cancelled.');
      // A probe that is already under way may have been answered before this failure.
      await this.#probing;
      if (this.fault || !(await this.probe()))
        throw refusal('unreachable', call.isRead ? NOT_KEPT : IN_DOUBT);
      throw refusal('interrupted', call.isRead ? `The call failed: ${messageOf(error)}` : IN_DOUBT);
    } finally {
      clearTimeout(doubt);
      this.callsUnderWay--;
    }
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    this.#reads.abort();
  }
}
