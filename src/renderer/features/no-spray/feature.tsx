import { Badge } from '@mantine/core';
import { IconPlus, IconShieldCheck } from '@tabler/icons-react';
import { entryList, noSprayApi as api } from '../../../contract/no-spray';
import { useApi } from '../../api/hooks';
import type { Feature } from '../../shell/feature';
import { ActionButton } from '../../ui/action-button';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { AlertPanel } from '../alerts/alerts';
import { ENTRY_FILTERS, entryLayer } from './entry-layer';
import { EntryBadge } from './entry-parts';
import { EntryScreen } from './entry-screen';

function EntryList() {
  return (
    <RecordList
      list={entryList}
      filters={ENTRY_FILTERS}
      notice={<AlertPanel kinds={['signUp', 'stalePlan']} />}
      cells={{
        name: { width: 280, linkTo: ({ id }) => paths.noSprayEntry(id) },
        status: { width: 120, render: (entry) => <EntryBadge {...entry} /> },
        kind: { width: 140 },
        phone: { width: 130 },
      }}
      actions={
        <ActionButton primary needs={api.create} icon={IconPlus} to={paths.noSprayEntry('new')}>
          Add entry
        </ActionButton>
      }
      empty={{
        icon: IconShieldCheck,
        title: 'Nobody is registered yet',
        hint: 'Add hives, organic farms and residents who must be avoided or told. They can also sign up on the public pages.',
      }}
    />
  );
}

function WaitingCount() {
  const total = useApi(entryList.page, { query: { statuses: 'pending', pageSize: '1' } }).data
    ?.total;
  return total ? (
    <Badge ml="auto" color="yellow" radius="xl" px={7}>
      {total}
    </Badge>
  ) : null;
}

const SavedEntry = () => (
  <WithRecord route={api.get}>{(entry) => <EntryScreen entry={entry} />}</WithRecord>
);

const { access } = api.get;

export const noSpray: Feature = {
  screens: [
    { path: 'nospray', access, Component: EntryList },
    {
      path: 'nospray/new',
      title: 'Add no-spray entry',
      access: api.create.access,
      Component: EntryScreen,
    },
    { path: 'nospray/:id', access, Component: SavedEntry },
  ],
  lists: [{ list: entryList, entity: 'noSprayEntry', linkTo: paths.noSprayEntry }],
  menu: [
    {
      label: 'No-spray registry',
      icon: IconShieldCheck,
      to: paths.noSprayEntries,
      section: 'Residents',
      access,
      Count: WaitingCount,
    },
  ],
  layers: [entryLayer],
};
