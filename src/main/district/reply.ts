import type { Problem } from '../../contract/core/problem';
import { refusal, Refused } from '../problems';

/** An answer of the server's, read whole. */
export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer>;
}

export function jsonReply(value: unknown, status = 200): Reply {
  const type = status < 400 ? 'application/json' : 'application/problem+json';
  return { status, headers: { 'content-type': type }, body: Buffer.from(JSON.stringify(value)) };
}

export const isProblem = ({ headers }: Pick<Reply, 'headers'>) =>
  headers['content-type']?.includes('problem+json') ?? false;

export const parseBody = ({ body }: Pick<Reply, 'body'>): unknown =>
  JSON.parse(new TextDecoder().decode(body));

/** The reply itself, once it is sure to be a success. */
export function accepted<R extends Reply>(reply: R): R {
  if (reply.status < 300) return reply;
  if (isProblem(reply)) throw new Refused(parseBody(reply) as Problem);
  throw refusal('interrupted', `The server answered with status ${reply.status}.`);
}
