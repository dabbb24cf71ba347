import { approvalsApi } from '../../contract/approvals';
import type { Entity } from '../../contract/core/entities';
import type { Answer, Route } from '../../contract/core/route';
import { dispatchApi } from '../../contract/dispatch';
import { inboxApi } from '../../contract/inbox';
import type { RequestRow } from '../../contract/service-requests';
import { sessionsApi } from '../../contract/sessions';
import { fullName, type User } from '../../contract/users';
import { isAllowed } from '../../domain/rights';
import { count, nameSome } from '../../domain/text';
import type { Notice } from '../host';
import { type Client, IN_BACKGROUND } from './client';

interface Item {
  key: string;
  name: string;
  detail: string;
}

interface Watch<R extends Route = Route> {
  route: R;
  to: string;
  itemsOf(answer: Answer<R>, user: User): Item[];
  titleOf(items: Item[]): string;
}

const watch = <R extends Route>(declared: Watch<R>): Watch => declared;

const requestItem = (request: RequestRow): Item => ({
  key: String(request.id),
  name: request.name,
  detail: `${request.type}, ${request.name}`,
});

/** The queues in which something new is worth a notification. */
const WATCHES = [
  watch({
    route: approvalsApi.queue,
    to: '/app/approvals',
    itemsOf: ({ items }, user) =>
      items
        .filter(({ submittedBy }) => submittedBy !== fullName(user))
        .map(({ kind, id, name, submittedBy }) => ({
          key: `${kind} ${id}`,
          name,
          detail: `${name}, from ${submittedBy}`,
        })),
    titleOf: ({ length }) => `${count(length, 'item awaits', 'items await')} your approval`,
  }),
  watch({
    route: dispatchApi.desk,
    to: '/app/today',
    itemsOf: ({ mine }) => mine.map(requestItem),
    titleOf: ({ length }) =>
      `${count(length, 'service request is', 'service requests are')} assigned to you`,
  }),
  watch({
    route: dispatchApi.desk,
    to: '/app/sr/pendingrequests',
    itemsOf: ({ pending }, user) =>
      isAllowed(user, dispatchApi.convert.access) ? pending.map(requestItem) : [],
    titleOf: ({ length }) => `${count(length, 'new request')} from the public`,
  }),
  watch({
    route: inboxApi.get,
    to: '/app',
    itemsOf: ({ notifications }) =>
      notifications
        .filter(({ isRead }) => !isRead)
        .map(({ id, name, message }) => ({ key: String(id), name, detail: message })),
    titleOf: ([first, ...more]) =>
      first && more.length === 0 ? first.name : `${more.length + 1} new notifications`,
  }),
];

/** Gives the way to look at the queues. What is in one at the first look is not news. */
export function watchQueues(client: Client, notify: (notice: Notice) => void) {
  const seen = new Map<Watch, Set<string>>();
  let turn = Promise.resolve();

  async function look(due: Watch[]): Promise<void> {
    if (due.length === 0) return;
    const { user } = await client.ask(sessionsApi.current, { headers: IN_BACKGROUND });
    for (const watched of due) {
      const { route, to } = watched;
      if (typeof route.access !== 'string' && !isAllowed(user, route.access)) continue;
      const items = watched.itemsOf(await client.ask(route, { headers: IN_BACKGROUND }), user);
      const before = seen.get(watched);
      seen.set(watched, new Set(items.map(({ key }) => key)));
      const fresh = before ? items.filter(({ key }) => !before.has(key)) : [];
      if (!fresh[0]) continue;
      const body = fresh[1]
        ? nameSome(
            fresh.map(({ name }) => name),
            3,
          )
        : fresh[0].detail;
      notify({ title: watched.titleOf(fresh), body, to });
    }
  }

  return (changed?: Entity[]) => {
    const isDue = ({ route }: Watch) => changed?.some((one) => route.reads?.includes(one)) ?? true;
    // What a failed look missed, the next one finds.
    turn = turn.then(() => look(WATCHES.filter(isDue))).catch(() => undefined);
  };
}
