import type { FastifyReply, FastifyRequest } from 'fastify';
import { HEADERS } from '../../contract/core/route';
import type { User } from '../../contract/users';
import { sha256 } from '../records/files';
import { type Attempt, once } from '../records/idempotency';
import { Refusal } from '../records/refusal';
import { runWrite } from '../records/write';
import type { Services } from '../services/services';
import type { Report } from '../services/task';
import type { Caller } from './endpoint';

/** Made once, since every call ends with it and a stack trace is slow to take. */
const ENDED = new DOMException('The call has ended.', 'AbortError');

export const progressKey = (user: User | null, taskName: string) => `${user?.id} ${taskName}`;

export function attemptOf(request: FastifyRequest, actor: User): Attempt | undefined {
  const key = request.headers[HEADERS.idempotencyKey];
  if (typeof key !== 'string' || key === '') return undefined;
  if (key.length > 200)
    throw new Refusal('invalid', 'An Idempotency-Key is at most 200 characters.');
  const content = request.body instanceof Uint8Array ? request.body : JSON.stringify(request.body);
  return { userId: actor.id, key, fingerprint: sha256(`${request.url} ${sha256(content)}`) };
}

export function callerOf(
  services: Services,
  reply: FastifyReply,
  actor: User | null,
  attempt: Attempt | undefined,
): Caller<User | null> {
  const { request } = reply;
  const hangUp = new AbortController();
  const { signal } = hangUp;
  const taskName = request.headers[HEADERS.task];
  const key = typeof taskName === 'string' ? progressKey(actor, taskName) : undefined;
  const report: Report = (progress) => {
    if (key && !signal.aborted) services.progress.set(key, progress);
  };
  reply.raw.once('close', () => {
    hangUp.abort(ENDED);
    if (key) services.progress.delete(key);
  });
  const now = services.now();
  return {
    services,
    db: services.database.read,
    actor,
    now,
    request,
    reply,
    signal,
    report,
    compute: (task, input) => services.workers.run(task, input, { signal, report }),
    write: (work) =>
      runWrite(services.database, { actor, now }, (write) =>
        attempt ? once(write, attempt, () => work(write)) : work(write),
      ),
  };
}
