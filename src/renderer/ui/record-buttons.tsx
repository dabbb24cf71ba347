import { IconArchive, IconRestore, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Route } from '../../contract/core/route';
import type { Blocker } from '../../domain/rules/verdict';
import { count } from '../../domain/text';
import { useSend } from '../api/hooks';
import { ActionButton } from './action-button';
import { confirm } from './confirm';
import { toastSuccess } from './toasts';

interface Subject {
  id: number;
  version: number;
  name: string;
  active?: boolean;
}

interface Props {
  /** One record on its page, or those selected in a list. */
  records: Subject[];
  route: Route;
  blocker?: Blocker;
  /** What follows from it, for the question that is asked first. */
  consequence?: string;
  onDone?: () => void;
}

const nameOf = (records: Subject[]) =>
  (records.length === 1 ? records[0]?.name : undefined) ?? count(records.length, 'record');

export function ActiveButton({ records, route, blocker = null, consequence = '', onDone }: Props) {
  const send = useSend();
  const isActive = records.some(({ active }) => active);
  const changing = records.filter(({ active }) => active === isActive);
  async function toggle() {
    const message = `Deactivate ${nameOf(changing)}? ${consequence}`;
    if (isActive && !(await confirm({ message, destroy: 'Deactivate' }))) return;
    const items = changing.map(({ id, version }) => ({ id, version }));
    // A route that names no record in its path takes them all at once.
    const calls = route.params
      ? items.map(({ id, version }) => ({ params: { id }, body: { version, active: !isActive } }))
      : [{ body: { items, active: !isActive } }];
    for (const call of calls) await send(route, call);
    toastSuccess(
      `${nameOf(changing)} ${changing.length > 1 ? 'are' : 'is'} ${isActive ? 'inactive' : 'active'}`,
    );
    onDone?.();
  }
  return (
    <ActionButton
      needs={route}
      icon={isActive ? IconArchive : IconRestore}
      blocker={isActive ? blocker : null}
      onClick={toggle}
    >
      {isActive ? 'Deactivate' : 'Activate'}
    </ActionButton>
  );
}

export function DeleteButton({
  records,
  route,
  blocker = null,
  consequence = 'This cannot be undone.',
  content,
  onDone,
}: Props & { content?: ReactNode }) {
  const send = useSend();
  async function remove() {
    const message = `Delete ${nameOf(records)}? ${consequence}`;
    if (!(await confirm({ message, content, destroy: 'Delete' }))) return;
    for (const { id, version } of records)
      await send(route, { params: { id }, query: { version: String(version) } });
    toastSuccess(`Deleted ${nameOf(records)}`);
    onDone?.();
  }
  return (
    <ActionButton needs={route} icon={IconTrash} blocker={blocker} onClick={remove}>
      Delete
    </ActionButton>
  );
}
