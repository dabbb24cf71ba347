import { importsApi, zoneImportSteps } from '../../contract/imports';
import { MASTERS } from '../../contract/masters';
import type { MasterValues } from '../../contract/masters/declare';
import { MASTER_KEYS, type MasterKey } from '../../contract/masters/lists';
import { quoted } from '../../domain/text';
import { optionRules } from '../features/forms/option-rules';
import { openBatch, touchBatch } from '../features/imports/operations';
import { stageZones } from '../features/imports/tasks';
import { notificationRules } from '../features/inbox/rules';
import { mountingRules } from '../features/masters/fleet-rules';
import { createRecord, type MasterRules } from '../features/masters/operations';
import { masterEndpoints } from '../features/masters/routes';
import { unitConversionRules } from '../features/masters/unit-rules';
import { rezoneRequests } from '../features/service-requests/rezone';
import { rezoneSites } from '../features/sites/rezone';
import { itemRules } from '../features/stock/item-rules';
import { placeRules } from '../features/stock/places';
import { zoneRules } from '../features/zones/rules';
import { handle } from '../http/endpoint';
import { Refusal } from '../records/refusal';
import type { Write } from '../records/write';
import type { Services } from '../services/services';
import { jobOf, stepEndpoints } from './importing';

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

async function rezone(services: Services): Promise<void> {
  await rezoneRequests(services);
  await rezoneSites(services);
}

export const masterDataEndpoints = [
  ...MASTER_KEYS.flatMap((key) =>
    masterEndpoints(ruled(key), key === 'zones' ? ({ services }) => rezone(services) : undefined),
  ),
  ...stepEndpoints('zones', zoneImportSteps),
  handle(importsApi.zones, async (call) => {
    const { uploadId, asSubZones } = call.body;
    const { zones, notes } = await call.compute(stageZones, await jobOf(call, 'zones', call.body));
    const answer = await call.write(async (write) => {
      for (const { name, geometry, withinId } of zones) {
        if (asSubZones && withinId === null)
          throw new Refusal(
            'unusable',
            `${quoted(name)} lies in no zone, so it cannot be a sub zone.`,
          );
        await addMasterRecord(write, 'zones', {
          name,
          geometry,
          parentId: asSubZones ? withinId : null,
        });
      }
      const id = await openBatch(write, 'zones', uploadId);
      await touchBatch(write, id, { publish: true });
      return { id, count: zones.length, notes };
    });
    await rezone(call.services);
    return answer;
  }),
];
