import { IconFish, IconPlus } from '@tabler/icons-react';
import { fishApi as api, fishList } from '../../../contract/fish';
import { MASTERS } from '../../../contract/masters';
import { sum } from '../../../domain/arrays';
import { labelOptions } from '../../../domain/forms/fields';
import { FISH_STATUS_LABELS, HANDOVER_LABELS } from '../../../domain/rules/fish';
import { formatNumber } from '../../../domain/units';
import { useApi } from '../../api/hooks';
import type { Feature } from '../../shell/feature';
import { ActionButton } from '../../ui/action-button';
import { Figures } from '../../ui/facts';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { FishBadge, FishScreen } from './fish-screen';
import { MyFish } from './today-card';

/** More than this would not fit across the page, so they are added up. */
const MOST_TANKS_SHOWN = 3;

function Totals() {
  const totals = useApi(api.totals, {}).data;
  if (!totals) return null;
  const counted = totals.tanks.flatMap(({ name, fishLeft }): [string, number][] =>
    fishLeft === null ? [] : [[`Left in ${name}`, fishLeft]],
  );
  const figures: [string, number][] = [
    ['Waiting', totals.waiting],
    ['Follow-ups due', totals.followUpsDue],
    ['Stockings this year', totals.stockingsThisYear],
    ['Fish this year', totals.fishThisYear],
  ];
  if (counted.length <= MOST_TANKS_SHOWN) figures.push(...counted);
  else figures.push(['Left in the tanks', sum(counted.map(([, fish]) => fish))]);
  const shown = figures.map(([label, figure]): [string, string] => [label, formatNumber(figure)]);
  return <Figures items={Object.fromEntries(shown)} />;
}

function FishList() {
  const [users, tanks] = [optionsOf(useOptions('users')), optionsOf(useOptions('fishTanks'))];
  const [statuses, handovers] = [labelOptions(FISH_STATUS_LABELS), labelOptions(HANDOVER_LABELS)];
  return (
    <RecordList
      list={fishList}
      notice={<Totals />}
      actions={
        <>
          <ActionButton needs={MASTERS.fishTanks.get} to={paths.master(MASTERS.fishTanks)}>
            Tanks
          </ActionButton>
          <ActionButton primary needs={api.create} icon={IconPlus} to={paths.fishRequest('new')}>
            Request fish
          </ActionButton>
        </>
      }
      filters={[
        { key: 'statuses', label: 'Status', type: 'choices', options: statuses },
        { key: 'handovers', label: 'Handover', type: 'choices', options: handovers },
        { key: 'userIds', label: 'Assigned to', type: 'choices', options: users },
        { key: 'fishTankIds', label: 'Tank', type: 'choices', options: tanks, advanced: true },
        { key: 'stockedFrom', label: 'Stocked from', type: 'date' },
        { key: 'stockedTo', label: 'Stocked to', type: 'date' },
        { key: 'isDue', label: 'Waiting, or follow-up due', type: 'flag' },
      ]}
      cells={{
        name: { linkTo: ({ id }) => paths.fishRequest(id) },
        status: { width: 120, render: ({ status }) => <FishBadge status={status} /> },
        handover: { width: 100 },
        user: { width: 140 },
        fishStocked: { width: 70 },
      }}
      empty={{
        icon: IconFish,
        title: 'No fish have been requested yet',
        hint: 'Add a request here, or ask for fish in a quick entry at a site.',
      }}
    />
  );
}

const SavedRequest = () => (
  <WithRecord route={api.get}>{(request) => <FishScreen request={request} />}</WithRecord>
);

const [{ access }, adding, path] = [api.get, api.create.access, 'gambusiafish/viewgambusiafish'];
const entry = { label: 'Gambusia fish', icon: IconFish, to: paths.fish };

export const fish: Feature = {
  screens: [
    { path, access, Component: FishList },
    { path: `${path}/new`, title: 'Request fish', access: adding, Component: FishScreen },
    { path: `${path}/:id`, access, Component: SavedRequest },
  ],
  lists: [{ list: fishList, entity: 'fishRequest', linkTo: paths.fishRequest }],
  today: [{ id: 'fish', section: 'mine', access: api.stock.access, Card: MyFish }],
  menu: [
    { ...entry, section: 'Field work', access },
    { ...entry, section: 'footer', access: adding },
  ],
};
