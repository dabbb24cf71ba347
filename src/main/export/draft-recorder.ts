import { exportsApi } from '../../contract/exports';
import { messageOf } from '../../domain/input-error';
import type { SignIn } from '../district/account';
import { type Client, IN_BACKGROUND } from '../district/client';
import { isUnreachable } from '../problems';
import type { Draft } from '../storage/waiting-store';

interface Recorded {
  fileNames: string[];
  /** Those whose blocks or exclusions had changed on the server. */
  outdated: string[];
}

const RETRY_MILLISECONDS = 60_000;

/** Tells the server of the files that were made without it. */
export class DraftRecorder {
  /** Why the server last refused one. It is kept all the same, and offered again. */
  fault: string | null = null;
  #turn = Promise.resolve();
  #retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly client: Client,
    private readonly onDone: (recorded: Recorded) => void,
  ) {}

  recordAll(): Promise<void> {
    return (this.#turn = this.#turn.then(() => this.#recordWaiting()));
  }

  async #recordWaiting(): Promise<void> {
    const signIn = await this.client.account.settled();
    const recorded: Recorded = { fileNames: [], outdated: [] };
    this.fault = null;
    clearTimeout(this.#retry);
    if (!signIn) return;
    const { drafts } = signIn.store;
    for (const [name, draft] of this.client.link.fault ? [] : drafts.waiting) {
      try {
        const { fileName, isOutdated } = await this.#record(draft, signIn);
        drafts.remove(name);
        recorded.fileNames.push(fileName);
        if (isOutdated) recorded.outdated.push(fileName);
      } catch (error) {
        if (!isUnreachable(error)) this.fault = messageOf(error);
      }
    }
    if (this.fault) this.#retry = setTimeout(() => void this.recordAll(), RETRY_MILLISECONDS);
    this.onDone(recorded);
  }

  async #record({ fileName, base64, record }: Draft, signIn: SignIn) {
    const { uploadDraft, recordDraft } = exportsApi;
    const upload = {
      path: `${uploadDraft.path}?${new URLSearchParams({ name: fileName })}`,
      headers: { ...IN_BACKGROUND, 'content-type': 'application/octet-stream' },
      body: Buffer.from(base64, 'base64'),
    };
    const { id: uploadId } = await this.client.ask(uploadDraft, upload, signIn);
    const json = { ...record, uploadId };
    return this.client.ask(recordDraft, { json, headers: IN_BACKGROUND }, signIn);
  }
}
