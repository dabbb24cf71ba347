import type { z } from 'zod';
import {
  type batchPickup,
  type batchPlacement,
  pickupsApi,
  placementsApi,
} from '../../../contract/traps';
import { whyNotOffered } from '../../../domain/rules/operations';
import { whyNotTrapAt } from '../../../domain/rules/traps';
import { pickFields } from '../../records/audit';
import { enforce } from '../../records/refusal';
import type { Write } from '../../records/write';
import { findFieldSite } from '../operations/field-site';
import { openOperation } from '../operations/operations';
import { readSampleSite } from '../samples/checks';
import { readSettings } from '../settings/queries';
import { trapPickup, trapPlacement } from './kinds';
import { readCollection } from './queries';

/** A round of sites is one operation at each. A refusal names the site that caused it. */

export async function placeTraps(
  write: Write,
  { siteIds, ...same }: z.output<typeof batchPlacement>,
) {
  const { trx } = write;
  const [collectionIds, settings] = [[] as number[], await readSettings(trx)];
  for (const siteId of siteIds) {
    const site = await readSampleSite(trx, siteId, 'siteIds');
    const offering = (await findFieldSite(trx, siteId)) ?? null;
    enforce(whyNotTrapAt(site) ?? whyNotOffered('trapPlacement', offering, settings), site.name);
    const input = placementsApi.input.parse({ ...same, siteId });
    collectionIds.push((await openOperation(write, trapPlacement, input)).collectionId);
  }
  return { collectionIds };
}

export async function collectTraps(
  write: Write,
  { items, placesAgain, ...same }: z.output<typeof batchPickup>,
) {
  for (const item of items) {
    const trap = await readCollection(write.trx, item.collectionId);
    const input = pickupsApi.input.parse({ ...same, ...item, siteId: trap.siteId });
    await openOperation(write, trapPickup, input);
    if (!placesAgain) continue;
    const again = pickFields(trap, ['trapTypeId', 'lureTypeId', 'traps']);
    await placeTraps(write, { ...same, ...again, siteIds: [trap.siteId] });
  }
  return { collectionIds: items.map(({ collectionId }) => collectionId) };
}
