import type { ParcelMapping, ParcelPreview, ParcelSource } from '../../../contract/parcels';
import { at, groupBy, sum } from '../../../domain/arrays';
import { squareMetres } from '../../../domain/geometry/measure';
import { multiPolygon, partsOf } from '../../../domain/geometry/parts';
import { InputError } from '../../../domain/input-error';
import { apnKey, PARCEL_FIELDS, type ParcelField, parcelName } from '../../../domain/rules/parcels';
import { count } from '../../../domain/text';
import { toAcres } from '../../../domain/units';
import { nameOf } from '../../../formats/attributes';
import { fieldsOf } from '../../../formats/fields';
import type { Feature, SourceFile } from '../../../formats/format';
import { readGis } from '../../../formats/read-gis';
import { writeStagingFile } from '../../services/staging';
import { defineTask, type Report } from '../../services/task';
import { parcelColumns } from './columns';

type Job = Omit<ParcelSource, 'uploadId'> & { file: SourceFile };

const MOST_PREVIEWED = 2000;

function mappingOf({ file, mapping: given }: Job, fields: string[]): ParcelMapping {
  const entries = Object.entries(PARCEL_FIELDS).map(([field, [, usual]]) => {
    const chosen = given[field as ParcelField];
    if (chosen && !fields.includes(chosen))
      throw new InputError(`${file.name} has no attribute called ${chosen}.`);
    return [field, chosen === undefined ? (fields.find((key) => usual.test(key)) ?? null) : chosen];
  });
  return Object.fromEntries(entries) as ParcelMapping;
}

/** Counties write Y and N, a count, or the pool's kind. With no such attribute, nothing is known. */
const hasPool = (text: string) => !/^(|n|no|none|f|false|0)$/i.test(text);

function readParcels(job: Job, report: Report) {
  report({ stage: 'Reading and checking the file', fraction: 0.1 });
  const { features, notes, layers } = readGis(job.file, job);
  const fields = fieldsOf(features).map(({ key }) => key);
  const mapping = mappingOf(job, fields);
  const read = (feature: Feature, field: ParcelField) =>
    nameOf(feature, mapping[field] ?? null, '');
  const areas = features.filter(({ geometry }) => partsOf(geometry).polygons.length > 0);
  if (areas.length === 0)
    throw new InputError(`${job.file.name} holds only points or lines, and a parcel is an area.`);
  // A parcel that a road cuts in two often comes as two features.
  const byApn = groupBy(areas, (feature) => apnKey(read(feature, 'apn')));
  const unnumbered = byApn.get('')?.length ?? 0;
  byApn.delete('');
  const joined = areas.length - unnumbered - byApn.size;
  const remarks = [
    areas.length < features.length &&
      `Left out ${count(features.length - areas.length, 'point or line', 'points and lines')}.`,
    mapping.apn
      ? unnumbered > 0 && `Left out ${count(unnumbered, 'area')} with no APN.`
      : 'Please choose the attribute that holds the APN.',
    joined > 0 && `Joined ${count(joined, 'area')} to another with the same APN.`,
  ];
  const parcelOf = (parts: Feature[]) => {
    const own = (field: ParcelField) => read(at(parts, 0), field);
    const { pool, ...texts } = Object.fromEntries(
      Object.keys(PARCEL_FIELDS).map((field) => [field, own(field as ParcelField)]),
    ) as Record<ParcelField, string>;
    return {
      facts: { ...texts, hasPool: mapping.pool ? hasPool(pool) : null },
      geometry: multiPolygon(parts.flatMap(({ geometry }) => partsOf(geometry).polygons)),
    };
  };
  const all = [...notes, ...remarks.filter((remark) => remark !== false)];
  return { groups: [...byApn.values()], parcelOf, notes: all, layers, fields, mapping };
}

export const previewParcels = defineTask(
  'previewParcels',
  (job: Job, report): Omit<ParcelPreview, 'importedBefore'> => {
    const { groups, parcelOf, ...reading } = readParcels(job, report);
    const acresOf = (parts: Feature[]) =>
      toAcres(squareMetres(parts.flatMap(({ geometry }) => partsOf(geometry).polygons)));
    return {
      ...reading,
      nameField: null,
      count: groups.length,
      acres: sum(groups.map(acresOf)),
      pointsAndLines: 0,
      sample: groups.slice(0, MOST_PREVIEWED).map((parts) => {
        const { facts, geometry } = parcelOf(parts);
        const name = facts.address ? `${parcelName(facts)} (${facts.apn})` : parcelName(facts);
        return { name, geometry, acres: acresOf(parts) };
      }),
    };
  },
);

export const stageParcels = defineTask('stageParcels', (job: Job & { path: string }, report) => {
  const { groups, parcelOf, notes } = readParcels(job, report);
  if (groups.length === 0)
    throw new InputError(`No area in ${job.file.name} has an APN. Please choose its attribute.`);
  function* rows() {
    for (const parts of groups) {
      const { facts, geometry } = parcelOf(parts);
      yield parcelColumns(facts, geometry);
    }
  }
  return { count: writeStagingFile(job.path, rows()), notes };
});
