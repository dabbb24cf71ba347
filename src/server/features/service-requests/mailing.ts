import type { User } from '../../../contract/users';
import type { Caller } from '../../http/endpoint';
import { ownAddress } from '../../http/own-address';
import type { Write } from '../../records/write';

/** A write whose mails link back to the server at `origin`. */
export type Mailing<Actor = User> = Write<Actor> & { origin: string };

export async function mailing<Actor extends User | null, T>(
  caller: Caller<Actor>,
  work: (write: Mailing<Actor>) => Promise<T>,
): Promise<T> {
  const origin = await ownAddress(caller);
  return caller.write((write) => work({ ...write, origin }));
}
