import { InputError } from '../../domain/input-error';
import { mayReach } from '../../domain/outside';

export function checkReach(services: { offline: boolean }, host: string): void {
  if (!mayReach(services, host))
    throw new InputError(`This server is set to work offline, so it did not call ${host}.`);
}
