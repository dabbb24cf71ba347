import { ENDPOINTS } from '../../../src/server/endpoints';
import { withoutHosts } from './target';

export const ROUTES = ENDPOINTS.map(({ route }) => route);
export const nameOf = ({ method, path }) => `${method} ${path}`;
const BY_NAME = new Map(ROUTES.map((route) => [nameOf(route), route]));
export const routeNamed = (name) => BY_NAME.get(name);

/** Far longer than any answer takes, even on a busy machine. */
const HANG_MILLISECONDS = 240_000;
/** Node refuses a longer address before Dipper sees it. */
const LONGEST_PARAMETER = 6000;

/** A lone surrogate has no UTF-8, so it goes as the bytes that a careless client would send. */
const encoded = (value) =>
  [...(typeof value === 'object' && !Array.isArray(value) ? JSON.stringify(value) : String(value))]
    .slice(0, LONGEST_PARAMETER)
    .map((letter) => (letter.isWellFormed() ? encodeURIComponent(letter) : '%ED%A0%80'))
    .join('');

const pathOf = (route, params) =>
  route.path.replace(/:(\w+)/g, (_, name) => encoded(params?.[name]));

/** Sends calls, and keeps count of them and a note of each that fails or gets no answer. */
export function senderTo({ server, admin }) {
  const tally = { calls: 0, accepted: 0, reached: new Set(), faults: new Map(), last: new Map() };

  async function exchange(route, address, body, token) {
    const isBytes = body instanceof Uint8Array;
    const response = await fetch(`${server.url}/api/v1${address}`, {
      method: route.method,
      headers: {
        authorization: `Bearer ${token}`,
        ...(body && { 'content-type': isBytes ? 'application/octet-stream' : 'application/json' }),
      },
      body,
      signal: AbortSignal.timeout(HANG_MILLISECONDS),
    });
    const { status, headers } = response;
    if (headers.get('content-type')?.includes('json'))
      return { status, body: await response.json() };
    await (route.response === 'events' ? response.body?.cancel() : response.arrayBuffer());
    return { status, body: {} };
  }

  function causeOf({ detail = '' }) {
    const id = /under (\S+)\./.exec(detail)?.[1];
    const lines = server.output().split('\n');
    const { err } = JSON.parse(lines.findLast((line) => line.includes(`"${id}"`)) ?? '{}');
    return (err?.cause ?? err?.stack ?? detail).split('\n').slice(0, 4).join('\n');
  }

  async function send(route, call) {
    const name = nameOf(route);
    const query = Object.entries(call.query ?? {}).flatMap(([key, value]) =>
      value === undefined ? [] : `${key}=${encoded(value)}`,
    );
    const address = `${pathOf(route, call.params)}?${query.join('&')}`;
    const body = route.body === 'bytes' ? call.body : JSON.stringify(call.body, withoutHosts);
    const shown = `${route.method} ${address.slice(0, 300)} ${String(body ?? '').slice(0, 900)} ${call.note ?? ''}`;
    const answer = await exchange(route, address, body, call.token ?? admin.token).catch(
      (cause) => {
        const said = [...tally.faults.values(), server.output().slice(-2000)].join('\n\n');
        throw new Error(`${said}\n\nNo answer to ${shown}`, { cause });
      },
    );
    tally.calls++;
    if (answer.status < 300) {
      tally.accepted++;
      tally.reached.add(name);
    } else if (answer.status >= 500 && answer.body.type !== 'urn:dipper:maintenance') {
      await new Promise((logged) => setTimeout(logged, 20));
      const cause = causeOf(answer.body);
      if (!tally.faults.has(cause)) tally.faults.set(cause, `${shown}\n${cause}`);
    } else if (!call.isSpoilt) tally.last.set(name, `${answer.status} ${answer.body.detail}`);
    return answer;
  }

  return { send, tally };
}
