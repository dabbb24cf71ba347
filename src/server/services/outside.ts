import { InputError } from '../../domain/input-error';
import { mayReach } from '../../domain/outside';

export const isOffline = () => !['', '0'].includes(process.env.DIPPER_OFFLINE ?? '');

export function checkReach(services: { offline: boolean }, host: string): void {
  if (!mayReach(services, host))
    throw new InputError(`This server is set to work offline, so it did not call ${host}.`);
}
