import type { Changes } from '../../../contract/core/changes';
import {
  LARVAE_LABELS,
  type TireCollection,
  type TireInput,
  tireInput,
} from '../../../contract/tires';
import { formatCents } from '../../../domain/money';
import { quoted, searchKey } from '../../../domain/text';
import { nameColumns } from '../../db/columns';
import type { Db } from '../../db/tables';
import { audit, auditor, checkVersion, pickFields } from '../../records/audit';
import { invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { checkNotBilled } from '../billing/guard';
import { checkPicked, pickedName } from '../../records/options';
import { checkNotAhead } from '../settings/not-ahead';
import { readCollection } from './queries';

const snapshot = (own: TireCollection) => ({
  ...pickFields(own, ['name', 'collectedOn', 'site', 'generator', 'address', 'passengerTires']),
  ...pickFields(own, ['truckTires', 'oversizeTires', 'tiresOnRims', 'tireHauler', 'permitNumber']),
  ...pickFields(own, ['destination', 'manifestNumber', 'customer', 'notes']),
  larvae: LARVAE_LABELS[own.larvae],
  fee: own.feeCents === null ? null : formatCents(own.feeCents),
});

const audited = auditor('tireCollection', readCollection, snapshot);

async function permitOf(db: Db, input: TireInput, before?: TireCollection): Promise<string> {
  const { tireHaulerId, collectedOn } = input;
  if (tireHaulerId === null) return '';
  if (tireHaulerId === before?.tireHaulerId && collectedOn === before.collectedOn)
    return before.permitNumber;
  await checkPicked(db, 'tireHaulers', 'tireHaulerId', [tireHaulerId], [before?.tireHaulerId]);
  const { name, permitNumber, permitExpiresOn } = await db
    .selectFrom('tireHaulers')
    .selectAll()
    .where('id', '=', tireHaulerId)
    .executeTakeFirstOrThrow();
  if (permitExpiresOn && permitExpiresOn < collectedOn)
    throw invalidField('tireHaulerId', `The permit of ${quoted(name)} had expired by that day`);
  return permitNumber;
}

async function columnsOf({ trx, now }: Write, input: TireInput, before?: TireCollection) {
  const site = await pickedName(trx, 'sites', 'siteId', input, before);
  const name = input.generator || site;
  if (!name) throw invalidField('generator', 'Please select a site, or enter the generator');
  await checkNotAhead({ trx, now }, 'collectedOn', input.collectedOn);
  const tires = input.passengerTires + input.truckTires + input.oversizeTires;
  if (tires === 0) throw invalidField('passengerTires', 'Please count at least one tire');
  if (input.tiresOnRims > tires)
    throw invalidField('tiresOnRims', 'This is more than all the tires');
  if (input.customerId !== null && !input.feeCents)
    throw invalidField('feeCents', 'Please enter the fee that the customer is to pay');
  await checkPicked(trx, 'customers', 'customerId', [input.customerId], [before?.customerId]);
  return {
    ...input,
    ...nameColumns(name),
    searchKey: searchKey([site, input.generator, input.address, input.manifestNumber].join(' ')),
    permitNumber: await permitOf(trx, input, before),
  };
}

export async function addCollection(write: Write, input: TireInput): Promise<TireCollection> {
  const { id } = await write.trx
    .insertInto('tireCollections')
    .values({ ...(await columnsOf(write, input)), createdAt: write.now, createdBy: write.actor.id })
    .returning('id')
    .executeTakeFirstOrThrow();
  return audited(write, 'created', id);
}

async function claim({ trx }: Write, id: number, version: number) {
  await checkNotBilled(trx, 'tireCollectionId', id);
  const collection = await readCollection(trx, id);
  await checkVersion(trx, 'tireCollection', collection, version);
  return collection;
}

export async function updateCollection(write: Write, id: number, changes: Changes<TireInput>) {
  const before = await claim(write, id, changes.version);
  const columns = await columnsOf(write, tireInput.parse({ ...before, ...changes }), before);
  const update = write.trx.updateTable('tireCollections').where('id', '=', id);
  await update.set({ ...columns, version: before.version + 1 }).execute();
  return audited(write, 'edited', before);
}

export async function deleteCollection(write: Write, id: number, version: number): Promise<void> {
  const before = snapshot(await claim(write, id, version));
  await write.trx.deleteFrom('tireCollections').where('id', '=', id).execute();
  await audit(write, { entity: 'tireCollection', id, action: 'deleted', before });
}
