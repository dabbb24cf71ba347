import { importNameOf, type RecordKindName } from '../../../../contract/imports';
import { MASTER_KEYS } from '../../../../contract/masters/lists';
import type { Fields, Kind } from '../kind';
import { PARCEL_COLUMNS } from '../parcel-file';
import { blocks, zones } from './areas';
import { collections } from './collections';
import { masterKind } from './masters';
import { noSpray } from './no-spray';
import { pools } from './pools';
import { requests } from './requests';
import { sites } from './sites';
import { treatments } from './treatments';

/** A county's parcels are too many to hold as rows, and have a way of their own. */
const KINDS: Record<Exclude<RecordKindName, 'parcels'>, Kind> = {
  zones,
  sites,
  blocks,
  requests,
  collections,
  pools,
  treatments,
  'no-spray': noSpray,
};

export function kindCalled(name: string): Kind {
  if (name in KINDS) return KINDS[name as keyof typeof KINDS];
  const key = MASTER_KEYS.find((candidate) => importNameOf(candidate) === name);
  if (!key) throw new Error(`No kind of import is called ${name}.`);
  return masterKind(key);
}

export const fieldsOfKind = (name: string): Fields =>
  name === 'parcels' ? PARCEL_COLUMNS : kindCalled(name).fields;
