import type { WaitingRequests } from '../../contract/desktop';
import {
  type RequestInput,
  requestInput,
  serviceRequestsApi,
} from '../../contract/service-requests';
import { messageOf } from '../../domain/input-error';
import { isUnreachable, Refused } from '../problems';
import { type ApiCall, type Client, IN_BACKGROUND } from './client';
import { jsonReply, parseBody, type Reply } from './reply';

const RETRY_MILLISECONDS = { lost: 2000, refused: 60_000 };

const isLost = (error: unknown) =>
  isUnreachable(error) || (error instanceof Refused && error.problem.type.endsWith(':interrupted'));

/**
 * Keeps the phone requests that the server could not take, and sends them when it can. Each has an
 * intake key, so one that did arrive before the line fell is not made twice.
 */
export class RequestSender {
  /** Why the server refused some, by intake key. They are kept until someone mends them. */
  readonly #faults = new Map<string | undefined, string>();
  #turn = Promise.resolve();
  #retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly client: Client,
    private readonly onChange: (sentIds: number[]) => void,
  ) {}

  get status(): WaitingRequests {
    const waiting = [...(this.client.account.current?.store.requests.waiting.values() ?? [])];
    const refused = waiting.flatMap((input) => {
      const fault = this.#faults.get(input.intakeKey);
      return fault ? [{ input, fault }] : [];
    });
    return { waiting: waiting.length, refused };
  }

  /** Passes a new request on, or answers 202 and keeps it. */
  async take(call: ApiCall): Promise<Reply> {
    const store = (await this.client.account.settled())?.store.requests;
    const { data: input } = requestInput.safeParse(
      parseBody({ body: Buffer.from(call.body ?? '{}') }),
    );
    if (!store || !input?.intakeKey) return this.client.send(call);
    const receivedAt = input.receivedAt ?? new Date().toISOString();
    const reply = await this.client.send(call).catch((error: unknown) => {
      if (!isLost(error)) throw error;
      return null;
    });
    if (reply && reply.status >= 300) return reply;
    const earlier = [...store.waiting].filter(([, kept]) => kept.intakeKey === input.intakeKey);
    if (!reply) store.add({ ...input, receivedAt });
    for (const [name] of earlier) store.remove(name);
    this.#faults.delete(input.intakeKey);
    this.onChange([]);
    if (!reply) void this.sendAll();
    return reply ?? jsonReply({ isWaiting: true }, 202);
  }

  sendAll(): Promise<void> {
    return (this.#turn = this.#turn.then(() => this.#sendWaiting()));
  }

  async #sendWaiting(): Promise<void> {
    const signIn = await this.client.account.settled();
    clearTimeout(this.#retry);
    if (!signIn || this.client.link.fault) return;
    const [{ requests }, sentIds] = [signIn.store, [] as number[]];
    const send = (json: RequestInput) =>
      this.client.ask(serviceRequestsApi.create, { json, headers: IN_BACKGROUND }, signIn);
    let wait = RETRY_MILLISECONDS.refused;
    for (const [name, input] of [...requests.waiting]) {
      try {
        sentIds.push((await send(input)).id);
        requests.remove(name);
      } catch (error) {
        if (isLost(error)) {
          // The rest wait too, so that they are numbered in the order of the calls.
          wait = RETRY_MILLISECONDS.lost;
          break;
        }
        this.#faults.set(input.intakeKey, messageOf(error));
      }
    }
    if (requests.waiting.size > 0)
      this.#retry = setTimeout(() => void this.sendAll(), wait).unref();
    this.onChange(sentIds);
  }
}
