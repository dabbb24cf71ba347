import { IconCalculator, IconPackages } from '@tabler/icons-react';
import type { ComponentProps, ComponentType } from 'react';
import { type Master, MASTERS } from '../../../contract/masters';
import type { MasterKey } from '../../../contract/masters/lists';
import type { Settings } from '../../../contract/settings';
import { stockApi } from '../../../contract/stock';
import { type Holiday, holidaysBetween } from '../../../domain/holidays';
import { addDays } from '../../../domain/time';
import type { Guarded } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import type { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { useDates } from '../../ui/use-dates';
import { CUSTOMER_ACCOUNT } from '../billing/customer-account';
import { stockTab } from '../stock/place-tab';
import { upkeepTab } from '../upkeep/machine-tab';

/** Where one list's screens differ from the rest, so that the shared screens name no list. */
interface OwnWays {
  afterDeactivating: string;
  /** The fields that mean nothing in this district. */
  unused: (settings: Settings) => string[];
  cells?: ComponentProps<typeof RecordList>['cells'];
  ListActions?: ComponentType;
  RecordActions?: ComponentType<{ id: number }>;
  /** What other features keep about a record. */
  tabs: { label: string; needs: Guarded; Tab: ComponentType<{ id: number }> }[];
}

const USUAL: OwnWays = {
  afterDeactivating: 'Pickers stop offering it, and the records that have it keep it.',
  unused: () => [],
  tabs: [],
};

function FirstAndNext({ holiday }: { holiday: Holiday }) {
  const { day, today } = useDates();
  const next = holidaysBetween([holiday], today(), addDays(today(), 400))[0]?.date ?? holiday.date;
  return next === holiday.date ? day(next) : `${day(holiday.date)} · next ${day(next)}`;
}

const OWN: Partial<Record<MasterKey, Partial<OwnWays>>> = {
  zones: {
    afterDeactivating:
      'It leaves the map. Every site in it is placed again, in a neighbour that it touches or else in none.',
    unused: ({ SUB_ZONES }) => (SUB_ZONES ? [] : ['parentId']),
  },
  materials: {
    RecordActions: ({ id }) => (
      <ActionButton icon={IconCalculator} to={paths.calculator({ material: id })}>
        Calculator
      </ActionButton>
    ),
  },
  inventoryItems: {
    RecordActions: ({ id }) => (
      <ActionButton needs={stockApi.item} icon={IconPackages} to={paths.stockCard(id)}>
        Stock card
      </ActionButton>
    ),
  },
  customers: { tabs: [CUSTOMER_ACCOUNT] },
  priceSchedules: {
    ListActions: () => (
      <ActionButton to={paths.master(MASTERS.aerialPriceSchedules)}>Aerial prices</ActionButton>
    ),
  },
  warehouses: { tabs: [stockTab('warehouse')] },
  lockers: { tabs: [stockTab('locker')] },
  vehicles: { tabs: [upkeepTab('vehicleId'), stockTab('vehicle')] },
  equipment: { tabs: [upkeepTab('equipmentId')] },
  holidays: {
    cells: {
      date: { width: 270, render: (row) => <FirstAndNext holiday={row as unknown as Holiday} /> },
    },
  },
};

export const waysOf = ({ key }: Master): OwnWays => ({ ...USUAL, ...OWN[key] });
