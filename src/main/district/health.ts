import { API_ROOT } from '../../contract/core/route';
import { systemApi } from '../../contract/system';
import { InputError, messageOf } from '../../domain/input-error';
import type { Fetch } from '../host';

/** Longer than the change feed's heartbeat, which shows a busy server to be alive. */
const PATIENCE_MILLISECONDS = 6000;

/** Chromium must keep neither answers nor the session cookie, nor take the token elsewhere. */
export const PRIVATELY = { cache: 'no-store', credentials: 'omit', redirect: 'error' } as const;

/** By Chromium's words for a failure, and by Node's. */
const CAUSES: [RegExp, string][] = [
  [/NAME_NOT_RESOLVED|ENOTFOUND|EAI_AGAIN/, 'no computer of that name was found'],
  [/CONNECTION_REFUSED|ECONNREFUSED/, 'nothing is listening there'],
  [/INTERNET_DISCONNECTED|ENETUNREACH/, 'this computer is not on a network'],
  [/CERT/, 'this computer does not trust its certificate'],
  [/SSL/, 'it does not speak HTTPS, so its address may start with http://'],
  [/redirect/i, 'it redirects to another address'],
  [/timeout|TIMED_OUT/i, 'it did not answer in time'],
];

function causeOf(error: unknown): string {
  const { cause } = error as { cause?: NodeJS.ErrnoException };
  const words = `${messageOf(error)} ${cause?.code} ${cause?.message}`;
  return CAUSES.find(([pattern]) => pattern.test(words))?.[1] ?? messageOf(cause ?? error);
}

/** The version of the Dipper server at an origin. Otherwise it throws, saying what is there. */
export async function checkHealth(fetch: Fetch, origin: string): Promise<string> {
  const response = await fetch(origin + API_ROOT + systemApi.health.path, {
    ...PRIVATELY,
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  }).catch((error: unknown) => {
    throw new InputError(`Cannot reach ${origin}: ${causeOf(error)}.`);
  });
  const health = systemApi.health.response.safeParse(await response.json().catch(() => null));
  if (health.success) return health.data.version;
  throw new InputError(
    response.status >= 500
      ? `The server at ${origin} is not working: it answers with status ${response.status}.`
      : `Something answers at ${origin}, but it is not a Dipper server.`,
  );
}
