import { IconPlus, IconWheel } from '@tabler/icons-react';
import { useSearchParams } from 'react-router';
import { MASTERS } from '../../../contract/masters';
import { LARVAE_LABELS, tireList, tiresApi as api } from '../../../contract/tires';
import { formatCents } from '../../../domain/money';
import { formatNumber } from '../../../domain/units';
import { useApi } from '../../api/hooks';
import type { Feature } from '../../shell/feature';
import { ActionButton } from '../../ui/action-button';
import { Figures } from '../../ui/facts';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import { labelFilter } from '../../ui/list/common-filters';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { TireScreen } from './tire-screen';

/** The list keeps its filters in the address, so the totals follow them from there. */
function Totals() {
  const totals = useApi(api.totals, { query: Object.fromEntries(useSearchParams()[0]) }).data;
  if (!totals) return null;
  const { passengerTires, truckTires, oversizeTires } = totals;
  return (
    <Figures
      items={{
        Passenger: formatNumber(passengerTires),
        Truck: formatNumber(truckTires),
        Oversize: formatNumber(oversizeTires),
        'All tires': formatNumber(passengerTires + truckTires + oversizeTires),
        'On rims': formatNumber(totals.tiresOnRims),
        'Loads with larvae': `${formatNumber(totals.withLarvae)} of ${formatNumber(totals.collections)}`,
        Fees: formatCents(totals.feeCents),
      }}
    />
  );
}

function TireList() {
  const haulers = optionsOf(useOptions('tireHaulers'));
  const customers = optionsOf(useOptions('customers'));
  return (
    <RecordList
      list={tireList}
      notice={<Totals />}
      actions={
        <>
          <ActionButton needs={MASTERS.tireHaulers.get} to={paths.master(MASTERS.tireHaulers)}>
            Haulers
          </ActionButton>
          <ActionButton primary needs={api.create} icon={IconPlus} to={paths.tireCollection('new')}>
            Add waste tires
          </ActionButton>
        </>
      }
      filters={[
        labelFilter('larvae', 'Larvae', LARVAE_LABELS),
        { key: 'tireHaulerIds', label: 'Hauler', type: 'choices', options: haulers },
        { key: 'customerIds', label: 'Customer', type: 'choices', options: customers },
        { key: 'collectedFrom', label: 'Collected from', type: 'date' },
        { key: 'collectedTo', label: 'Collected to', type: 'date' },
      ]}
      cells={{
        name: { linkTo: ({ id }) => paths.tireCollection(id) },
        tires: { width: 80 },
        larvae: { width: 120 },
        invoice: { width: 120 },
      }}
      empty={{
        icon: IconWheel,
        title: 'No tires have been collected yet',
        hint: 'Add each load that is taken from a site, a resident or a business.',
      }}
    />
  );
}

const SavedTires = () => (
  <WithRecord route={api.get}>{(record) => <TireScreen record={record} />}</WithRecord>
);

const [{ access }, adding] = [api.get, api.create.access];

export const tires: Feature = {
  screens: [
    { path: 'wastetires', access, Component: TireList },
    { path: 'wastetires/new', title: 'Add waste tires', access: adding, Component: TireScreen },
    { path: 'wastetires/:id', access, Component: SavedTires },
  ],
  lists: [{ list: tireList, entity: 'tireCollection', linkTo: paths.tireCollection }],
  menu: [{ label: 'Waste tires', icon: IconWheel, to: paths.tires, section: 'Field work', access }],
};
