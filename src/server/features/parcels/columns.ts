import { squareMetres } from '../../../domain/geometry/measure';
import type { MultiPolygon } from '../../../domain/geometry/types';
import { apnKey, fullAddress, type ParcelText } from '../../../domain/rules/parcels';
import { searchKey } from '../../../domain/text';
import { toAcres } from '../../../domain/units';
import { geometryColumns } from '../../db/columns';
import type { NewParcel } from './tables';

type Facts = Record<ParcelText, string> & { hasPool: boolean | null };

export function parcelColumns(facts: Facts, shape: MultiPolygon): NewParcel {
  const key = apnKey(facts.apn);
  // A county has 400,000 of these, and spreading into a new object is several times slower.
  return Object.assign(geometryColumns(shape), facts, {
    apnKey: key,
    searchKey: searchKey(`${fullAddress(facts)} ${key}`),
    acres: toAcres(squareMetres(shape.coordinates)),
  });
}
