import { multiPolygon, partsOf } from '../../../../domain/geometry/parts';
import { mergeOverlaps } from '../../../../domain/geometry/repair';
import { wind } from '../../../../domain/geometry/rings';
import { whyNotAreaSize } from '../../../../domain/rules/blocks';
import { count, quoted, searchKey } from '../../../../domain/text';
import { stemOf } from '../../../../formats/attributes';
import { nameColumns } from '../../../db/columns';
import { submission, updateBlock } from '../../../features/blocks/operations';
import { rezone } from '../../../features/sites/rezone';
import { readOptions } from '../../../records/options';
import { insertSites } from '../../../features/sites/operations';
import { shapeColumns } from '../../../features/sites/shape-columns';
import { Refusal } from '../../../records/refusal';
import { addMasterRecord, changeMasterRecord } from '../../master-data';
import {
  areaNameField,
  asNotes,
  asWords,
  field,
  flagField,
  listField,
  NOTES,
  sourceIdField,
} from '../fields';
import { defineKind, filledIn, leaveOut, needed, refuse, type Scene, type Shape } from '../kind';
import { idOf } from '../picker';

export const OUTSIDE_ZONES = 'it lies outside every zone of the district';

/** The areas of some features as one valid shape. */
export function areaOf(
  rows: { shape: Shape | null }[],
  name: string,
  noun: string,
  note: Scene['note'],
) {
  const parts = rows.flatMap(({ shape }) => (shape ? partsOf(shape.geometry) : []));
  const polygons = parts.flatMap((part) => part.polygons);
  if (polygons.length === 0)
    throw leaveOut('', `it is a point or a line, and a ${noun} is an area`);
  if (parts.some(({ points, lines }) => points.length + lines.length > 0))
    note(`Left out the points or lines of ${quoted(name)}.`);
  const merged = mergeOverlaps(polygons);
  if (merged !== polygons) note(`Merged the overlapping parts of ${quoted(name)}.`);
  const blocker = whyNotAreaSize(merged, noun);
  if (blocker) throw new Refusal('unusable', blocker);
  return multiPolygon(merged.map((rings) => wind(rings, 'anticlockwise')));
}

export const blocks = defineKind({
  table: 'sites',
  isBatched: true,
  fields: {
    // A bare id is left alone: most GIS files number their features from 1.
    sourceId: sourceIdField('block id, map id, mid'),
    name: areaNameField('block name', 'North marsh'),
    type: listField('Type', 'siteTypes', 'site type, block type', {
      parent: 'block',
      example: 'Marsh',
      help: 'Without it, Spray zone.',
    }),
    subType: listField('Sub type', 'siteSubTypes', 'site sub type'),
    alertMessage: field('Alert', asWords(1000), 'alert message, alert mes'),
    comments: NOTES,
  },
  async prepare({ picker, fileName, note, caution }) {
    const [types, subTypes] = [await picker('siteTypes'), await picker('siteSubTypes')];
    return {
      check(row, rows) {
        const name = row.name ?? `${stemOf(fileName)} ${row.number}`;
        const [geometry, { placement }] = [areaOf(rows, name, 'block', note), needed(row, 'shape')];
        if (placement.outsideZones) caution(row, 'name', OUTSIDE_ZONES);
        const type = types.pick('type', row.type ?? 'Spray zone', { within: { kind: 'block' } });
        const subType = subTypes.maybe('subType', row.subType, { within: { siteTypeId: type } });
        const texts = filledIn({ alertMessage: row.alertMessage, comments: row.comments });
        return { row, name, geometry, placement, type, subType, texts };
      },
      insert: (write, records, importBatchId) =>
        insertSites(
          write,
          records.map(({ name, geometry, placement, type, subType, texts }) => ({
            ...{ alertMessage: '', comments: '', ...texts },
            ...nameColumns(name),
            ...shapeColumns(geometry, placement),
            ...submission(write),
            kind: 'block',
            siteTypeId: type.id,
            siteSubTypeId: idOf(subType),
            importBatchId,
          })),
        ),
      update: (write, id, { row, geometry, type, subType, texts }, version) =>
        updateBlock(write, id, {
          ...{
            version,
            geometry,
            confirmOutsideZones: true,
            ...texts,
            ...filledIn({ name: row.name }),
          },
          ...(row.type !== null && { siteTypeId: type.id, siteSubTypeId: idOf(subType) }),
        }),
    };
  },
});

/** More than this is a parcel file chosen by mistake. */
const MOST_ZONES = 1000;

const parentOf = ({ isSubZone, shape }: { isSubZone: boolean | null; shape: Shape | null }) =>
  (isSubZone ? shape?.placement.zone?.id : null) ?? null;

export const zones = defineKind({
  table: 'zones',
  fields: {
    name: areaNameField('zone name, community, community area name, neighborhood', 'North'),
    isSubZone: flagField('Is a sub zone', '', {
      example: 'No',
      help: 'Each goes under the zone that holds most of it.',
    }),
    description: field('Description', asNotes, 'notes, comments'),
  },
  keyOf: (row) => row.name && `${parentOf(row) ?? ''} ${searchKey(row.name)}`,
  // A zone often comes as several features of one name, such as a mainland and its islands.
  joinsRows: true,
  async prepare({ db, rows: all, fileName, note }) {
    if (new Set(all.map(({ name, number }) => name ?? number)).size > MOST_ZONES)
      throw new Refusal(
        'unusable',
        `${fileName} holds more than the limit of ${count(MOST_ZONES, 'zone')}.`,
      );
    const known = await readOptions(db, 'zones', 'parentId');
    return {
      twinOf: (row) =>
        known.find(
          ({ name, parent }) =>
            searchKey(name) === searchKey(row.name ?? '') && parent === parentOf(row),
        )?.id,
      check(row, rows) {
        const name = row.name ?? `${stemOf(fileName)} ${row.number}`;
        const [geometry, parentId] = [areaOf(rows, name, 'zone', note), parentOf(row)];
        if (row.isSubZone && !parentId)
          throw refuse('name', `${quoted(name)} lies in no zone, so it cannot be a sub zone`);
        return { name, geometry, parentId, ...filledIn({ description: row.description }) };
      },
      create: (write, values) => addMasterRecord(write, 'zones', values),
      update: (write, id, values, version) =>
        changeMasterRecord(write, 'zones', id, { ...values, version }),
      after: rezone,
    };
  },
});
