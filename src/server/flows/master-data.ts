import type { Changes } from '../../contract/core/changes';
import { MASTERS } from '../../contract/masters';
import type { MasterValues } from '../../contract/masters/declare';
import { MASTER_KEYS, type MasterKey } from '../../contract/masters/lists';
import { optionRules } from '../features/forms/option-rules';
import { notificationRules } from '../features/inbox/rules';
import { mountingRules } from '../features/masters/fleet-rules';
import { createRecord, type MasterRules, updateRecord } from '../features/masters/operations';
import { masterEndpoints } from '../features/masters/routes';
import { unitConversionRules } from '../features/masters/unit-rules';
import { rezone } from '../features/sites/rezone';
import { itemRules } from '../features/stock/item-rules';
import { placeRules } from '../features/stock/places';
import { zoneRules } from '../features/zones/rules';
import type { Write } from '../records/write';

const RULES: Partial<Record<MasterKey, MasterRules>> = {
  zones: zoneRules,
  siteTypes: optionRules('siteTypes'),
  siteProperties: optionRules('siteProperties'),
  vehicleEquipment: mountingRules,
  unitConversions: unitConversionRules,
  inventoryItems: itemRules,
  warehouses: placeRules('warehouse'),
  lockers: placeRules('locker'),
  vehicles: placeRules('vehicle'),
  notifications: notificationRules,
};

const ruled = (key: MasterKey) => ({ ...MASTERS[key], ...RULES[key] });

/** Adds a record just as its route would, with the same defaults and checks. */
export function addMasterRecord(write: Write, key: MasterKey, values: MasterValues) {
  return createRecord(write, ruled(key), MASTERS[key].create.body.parse(values));
}

export function changeMasterRecord(
  write: Write,
  key: MasterKey,
  id: number,
  changes: Changes<MasterValues>,
) {
  return updateRecord(write, ruled(key), id, {
    ...MASTERS[key].update.body.parse(changes),
    version: changes.version,
  });
}

export const masterDataEndpoints = MASTER_KEYS.flatMap((key) =>
  masterEndpoints(ruled(key), key === 'zones' ? ({ services }) => rezone(services) : undefined),
);
