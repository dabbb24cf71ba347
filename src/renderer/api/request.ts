import type { Problem } from '../../contract/core/problem';
import { API_ROOT, HEADERS, type Route } from '../../contract/core/route';
import { READ_ONLY_HEADER } from '../../contract/desktop';
import { ApiError } from './api-error';
import { isDesktop, stopOnAbort } from './desktop';

export interface RequestParts {
  params?: Record<string, unknown>;
  query?: Record<string, string | undefined>;
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export function problemOf(error: unknown): Problem {
  if (error instanceof ApiError) return error.problem;
  const detail = error instanceof Error ? error.message : 'Something went wrong.';
  return { type: 'about:blank', title: 'Error', status: 0, detail };
}

/** Fires `expired` when the server no longer knows this sign-in. */
export const sessionEvents = new EventTarget();

/** A call this long after the last key or click came from the change feed, not from a person. */
const QUIET_MILLISECONDS = 10_000;
let lastInput = Date.now();
for (const type of ['pointerdown', 'keydown', 'wheel']) {
  addEventListener(type, () => (lastInput = Date.now()), { capture: true, passive: true });
}

function urlOf(route: Route, { params = {}, query = {} }: RequestParts): string {
  const path = route.path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(String(params[name])),
  );
  const given = Object.entries(query).filter((entry): entry is [string, string] =>
    Boolean(entry[1]),
  );
  return `${API_ROOT}${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
}

async function failureOf(response: Response): Promise<ApiError> {
  if (response.headers.get('content-type')?.includes('problem+json')) {
    return new ApiError((await response.json()) as Problem);
  }
  const { status, statusText } = response;
  return new ApiError({
    type: 'about:blank',
    title: 'Error',
    status,
    detail: `Error Code: ${status}. Message: ${statusText}`,
  });
}

/** Calls a route. Anything but success is thrown as an ApiError. */
export async function request(route: Route, parts: RequestParts = {}): Promise<Response> {
  const { body, signal } = parts;
  const isFile = body instanceof Blob;
  const isReadOnly = route.method === 'POST' && route.reads && !route.writes;
  stopOnAbort(parts.headers?.[HEADERS.task], signal);
  const response = await fetch(urlOf(route, parts), {
    method: route.method,
    signal,
    body: isFile ? body : JSON.stringify(body),
    headers: {
      ...(body !== undefined && {
        'content-type': isFile ? 'application/octet-stream' : 'application/json',
      }),
      ...(Date.now() - lastInput > QUIET_MILLISECONDS && { [HEADERS.background]: '1' }),
      ...(isDesktop && isReadOnly && { [READ_ONLY_HEADER]: '1' }),
      ...parts.headers,
    },
  }).catch(() => {
    throw new Error(
      signal?.aborted
        ? 'Cancelled.'
        : 'The server cannot be reached. Check the connection and try again.',
    );
  });
  if (response.ok) return response;
  if (response.status === 401 && route.access !== 'public')
    sessionEvents.dispatchEvent(new Event('expired'));
  throw await failureOf(response);
}

/** `crypto.randomUUID` is missing on a plain-HTTP office server. */
export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
