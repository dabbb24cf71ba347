import { InputError } from '../../domain/input-error';
import { mayReach } from '../../domain/outside';

export const isOffline = () => !['', '0'].includes(process.env.DIPPER_OFFLINE ?? '');

export function checkReach(services: { offline: boolean }, host: string): void {
  if (!mayReach(services, host))
    throw new InputError(`This server is set to work offline, so it did not call ${host}.`);
}

const TIMEOUT_MILLISECONDS = 8000;

export const outsideFailure = (service: string, url: URL, cause: string) =>
  new InputError(`The ${service} at ${url.host} ${cause}.`);

/** A successful answer, or else an error that names the service and never repeats the address's query. */
export async function askOutside(
  services: { offline: boolean },
  service: string,
  url: URL,
): Promise<Response> {
  checkReach(services, url.hostname);
  const response = await fetch(url, {
    signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    redirect: 'error',
    // The National Weather Service turns away a caller that does not name itself.
    headers: { 'user-agent': 'Dipper mosquito-control console' },
  }).catch(() => {
    throw outsideFailure(service, url, 'did not answer');
  });
  if (!response.ok) throw outsideFailure(service, url, `answered with status ${response.status}`);
  return response;
}
