import { IconDroplet } from '@tabler/icons-react';
import { larvalList } from '../../../contract/larval-inspections';
import type { FieldState } from '../../../contract/operations';
import { labelOptions } from '../../../domain/forms/fields';
import { SAMPLE_STATUS_LABELS, WATER_CONDITION_LABELS } from '../../../domain/rules/inspections';
import { useApi } from '../../api/hooks';
import type { Feature } from '../../shell/feature';
import { RelatedRow } from '../../ui/facts';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { TodayCard } from '../../ui/today-card';
import { useDates } from '../../ui/use-dates';
import {
  ofSite,
  useOperationFilters,
  useSiteFrame,
  WHEN_CELL,
} from '../operations/operation-lists';
import { operationScreens } from '../operations/operation-screens';
import { larvalForm } from './larval-form';

const choices = <Key extends string>(key: Key, label: string, labels: Record<string, string>) =>
  ({ key, label, type: 'choices', options: labelOptions(labels) }) as const;

function LarvalList({ site }: { site?: FieldState }) {
  const species = optionsOf(useOptions('species').filter(({ parent }) => parent === 'mosquito'));
  return (
    <RecordList
      list={larvalList}
      {...useSiteFrame(site, 'Larval history')}
      filters={[
        choices('conditions', 'Condition', WATER_CONDITION_LABELS),
        choices('sampleStatuses', 'Sample', SAMPLE_STATUS_LABELS),
        { key: 'speciesIds', label: 'Species', type: 'choices', options: species },
        ...useOperationFilters(),
      ]}
      cells={{
        ...WHEN_CELL,
        dips: { width: 64 },
        perDip: { width: 72 },
        condition: { width: 100 },
        breedingLevel: { width: 104 },
      }}
      empty={{
        icon: IconDroplet,
        title: 'No inspections yet',
        hint: 'Choose Inspect at a site to record its dips and larvae.',
      }}
    />
  );
}

const AWAITING = { sampleStatuses: 'awaiting', order: 'asc' };

function Samples() {
  const { date } = useDates();
  return (
    <TodayCard
      title="Larval samples to identify"
      query={useApi(larvalList.page, { query: { ...AWAITING, pageSize: '6' } })}
      total={({ total }) => total}
      empty="No sample is waiting."
      to={`${paths.larvalInspections}?${new URLSearchParams(AWAITING)}`}
    >
      {({ items }) =>
        items.map((one) => (
          <RelatedRow
            key={one.id}
            name={`${one.sampleCode}, ${one.site}`}
            to={paths.operation(one)}
          >
            {date(one.startedAt)}
          </RelatedRow>
        ))
      }
    </TodayCard>
  );
}

const { access } = larvalList.page;

export const larvalInspections: Feature = {
  screens: [
    ...operationScreens(larvalForm),
    { path: 'surveillance/larvalhistory', title: 'Larval history', access, Component: LarvalList },
    { path: 'surveillance/larvalhistory/:id', access, Component: ofSite(LarvalList) },
  ],
  lists: [{ list: larvalList }],
  today: [
    {
      id: 'larvalSamples',
      section: 'mine',
      // Those who keep the laboratory's lists are the lab.
      access: { module: 'laboratoryLists', right: 'edit' },
      enabled: (_, user) => user.rights.operations?.includes('list') === true,
      Card: Samples,
    },
  ],
};
