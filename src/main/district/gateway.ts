import { createHash } from 'node:crypto';
import { DONE } from '../../contract/core/fields';
import { type Answer, HEADERS, type Route } from '../../contract/core/route';
import { READ_ONLY_HEADER } from '../../contract/desktop';
import { exportsApi } from '../../contract/exports';
import { serviceRequestsApi } from '../../contract/service-requests';
import { sessionsApi } from '../../contract/sessions';
import { systemApi } from '../../contract/system';
import type { Tasks } from '../export/tasks';
import { refusal } from '../problems';
import type { ApiCall, Client } from './client';
import { featuresWithIds, orOffline, unchangedSince } from './offline-answers';
import { jsonReply, parseBody, type Reply } from './reply';

export interface GatewayParts {
  client: Client;
  tasks: Tasks;
  previewOffline: (subject: unknown) => Promise<unknown>;
  takeRequest: (call: ApiCall) => Promise<Reply>;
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
    if (isCallTo(serviceRequestsApi.create, call)) return this.parts.takeRequest(call);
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
    const [path = '', search] = call.path.split('?');
    const query = new URLSearchParams(search);
    const [since, ids] = [query.get('since'), query.get('ids')];
    if (since) return orOffline(client.send(call), () => unchangedSince(since));
    if (ids && query.size === 1)
      return orOffline(this.#read(call), () => featuresWithIds(client.kept(path), ids));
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

  /** Never kept as it stands: an old preview would not match the file that is made from it. */
  #preview(call: ApiCall): Promise<Reply> {
    const { client, previewOffline } = this.parts;
    return orOffline(client.send({ ...call, isRead: true }), async () =>
      jsonReply(await previewOffline(parseBody({ body: Buffer.from(call.body ?? '') }))),
    );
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
