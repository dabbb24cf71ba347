import { createHash } from 'node:crypto';
import { DONE } from '../../contract/core/fields';
import { type Answer, HEADERS, type Route } from '../../contract/core/route';
import { READ_ONLY_HEADER } from '../../contract/desktop';
import { exportsApi } from '../../contract/exports';
import { sessionsApi } from '../../contract/sessions';
import { systemApi } from '../../contract/system';
import type { Tasks } from '../export/tasks';
import { isUnreachable, refusal } from '../problems';
import type { ApiCall, Client } from './client';
import { jsonReply, parseBody, type Reply } from './reply';

export interface GatewayParts {
  client: Client;
  tasks: Tasks;
  previewOffline: (subject: unknown) => Promise<unknown>;
  signOut: () => Promise<void>;
  /** A copy of this age was shown because the server could not be reached. */
  onShownOld: (asOf: string) => void;
  onLayerOutdated: () => void;
}

const TASKS = systemApi.task.path.replace(':name', '');

const isCallTo = (route: Route, { method, path }: ApiCall) =>
  method === route.method && path === route.path;

/** Answers the page's API calls: with the token, through the cache, and offline where it can. */
export class Gateway {
  /** The tagged answers, such as map layers, that the page has asked for since it signed in. */
  readonly layers = new Set<string>();

  constructor(private readonly parts: GatewayParts) {}

  async answer(call: ApiCall): Promise<Reply> {
    const { client, tasks, signOut } = this.parts;
    const signIn = await client.account.settled();
    if (isCallTo(sessionsApi.current, call) && !signIn)
      throw refusal('unauthenticated', 'Please sign in.');
    if (isCallTo(sessionsApi.end, call)) return signOut().then(() => jsonReply(DONE));
    if (isCallTo(exportsApi.preview, call)) return this.#preview(call);
    if (call.path.startsWith(systemApi.changes.path))
      throw refusal('not-found', 'In the console, changes come over the bridge.');
    if (call.path.startsWith(TASKS)) {
      const own = tasks.progressOf(call.path.slice(TASKS.length));
      return own ? jsonReply(own) : client.send(call);
    }
    if (call.method === 'GET') return this.#get(call);
    if (call.headers?.[READ_ONLY_HEADER]) {
      const asked = createHash('sha256').update(call.body ?? '');
      return this.#read(call, `${call.path} ${asked.digest('hex')}`);
    }
    const sent = (signal?: AbortSignal) => client.send({ ...call, signal });
    const task = call.headers?.[HEADERS.task];
    return this.#keepToken(await (task ? tasks.run(task, ({ signal }) => sent(signal)) : sent()));
  }

  async #read(call: ApiCall, key?: string): Promise<Reply> {
    const reply = await this.parts.client.read(call, key);
    if (reply.keptAsOf) this.parts.onShownOld(reply.keptAsOf);
    return reply;
  }

  /** A layer's first showing comes from the cache at once. Later ones follow a change, and wait. */
  async #get(call: ApiCall): Promise<Reply> {
    const { client, onLayerOutdated } = this.parts;
    const since = new URLSearchParams(call.path.split('?')[1]).get('since');
    if (since) return this.#changesSince(since, call);
    const kept = this.layers.has(call.path) || client.link.fault ? null : client.kept(call.path);
    if (kept?.headers.etag) {
      this.layers.add(call.path);
      this.#read(call).then(
        ({ headers }) => headers.etag !== kept.headers.etag && onLayerOutdated(),
        onLayerOutdated,
      );
      return { ...kept, status: 200 };
    }
    const reply = await this.#read(call);
    if (reply.headers.etag) this.layers.add(call.path);
    return reply;
  }

  /** Never kept, since they mean nothing without the layer that the page holds. */
  async #changesSince(version: string, call: ApiCall): Promise<Reply> {
    try {
      return await this.parts.client.send(call);
    } catch (error) {
      if (!isUnreachable(error)) throw error;
      // Its own tag tells the page to go on with what it has.
      return { status: 200, headers: { etag: `W/"${version}"` }, body: new Uint8Array() };
    }
  }

  /** Never kept as it stands: an old preview would not match the file that is made from it. */
  async #preview(call: ApiCall): Promise<Reply> {
    try {
      return await this.parts.client.send({ ...call, isRead: true });
    } catch (error) {
      if (!isUnreachable(error)) throw error;
      const subject = parseBody({ body: Buffer.from(call.body ?? '') });
      return jsonReply(await this.parts.previewOffline(subject));
    }
  }

  /** Goes by the answer's shape, so that no route, however it is spelt, hands the page a token. */
  async #keepToken(reply: Reply): Promise<Reply> {
    const isJson = reply.headers['content-type']?.startsWith('application/json');
    const answer = isJson ? parseBody(reply) : null;
    const { token, user } = (answer ?? {}) as Partial<Answer<typeof sessionsApi.create>>;
    if (!token || !user) return reply;
    await this.parts.client.account.begin(token, user);
    return jsonReply({ token: '', user }, reply.status);
  }
}
