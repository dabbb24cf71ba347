import { squareMetres } from '../../../domain/geometry/measure';
import type { MultiPolygon } from '../../../domain/geometry/types';
import { apnKey, fullAddress, type ParcelField } from '../../../domain/rules/parcels';
import { searchKey } from '../../../domain/text';
import { toAcres } from '../../../domain/units';
import { geometryColumns } from '../../db/columns';
import type { NewParcel } from './tables';

type Facts = Record<Exclude<ParcelField, 'pool'>, string> & { hasPool: boolean | null };

export function parcelColumns(facts: Facts, shape: MultiPolygon): NewParcel {
  const key = apnKey(facts.apn);
  return {
    ...facts,
    apnKey: key,
    searchKey: searchKey(`${fullAddress(facts)} ${key}`),
    acres: toAcres(squareMetres(shape.coordinates)),
    ...geometryColumns(shape),
  };
}
