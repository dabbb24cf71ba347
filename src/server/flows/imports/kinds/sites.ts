import { siteRecordInput } from '../../../../contract/site-inputs';
import { at } from '../../../../domain/arrays';
import { partsOf, startOf } from '../../../../domain/geometry/parts';
import { PRIORITY_LABELS, priorityRank } from '../../../../domain/site-kinds';
import { quoted, searchKey } from '../../../../domain/text';
import { addDays } from '../../../../domain/time';
import { stemOf } from '../../../../formats/attributes';
import { asCount } from '../../../../formats/tables/cell-readers';
import { asDate } from '../../../../formats/tables/date-reader';
import { nameColumns } from '../../../db/columns';
import { addSiteAddresses } from '../../../features/addresses/operations';
import { insertSites, validLines } from '../../../features/sites/operations';
import { setSiteActive, updateSiteRecord } from '../../../features/sites/record-operations';
import { shapeColumns } from '../../../features/sites/shape-columns';
import { pickFields } from '../../../records/audit';
import {
  asBetween,
  asCode,
  asName,
  asNotes,
  asWords,
  choiceField,
  field,
  flagField,
  listField,
  NOTES,
  POSITION,
  sourceIdField,
} from '../fields';
import { defineKind, filledIn, refuse, type Shape } from '../kind';
import { idOf, NOT_RECORDED } from '../picker';
import { OUTSIDE_ZONES } from './areas';

export const PRIORITY = choiceField('Priority', PRIORITY_LABELS, '', {
  example: 'Normal',
  spellings: { high: 'urgent, 1', normal: 'medium, standard, routine, 2', low: '3' },
});

const PLAIN = [
  'address',
  'acres',
  'accessNotes',
  'gateCode',
  'inspectionDays',
  'nextDueOn',
  'comments',
  'isWatersOfUs',
] as const;
const CODES = ['xref', 'vectorSurvCode'] as const;
const codes = siteRecordInput.pick({ xref: true, vectorSurvCode: true });

function geometryOf(shape: Shape | null) {
  if (!shape) throw refuse('latitude', 'it has no position');
  const { points, lines, polygons } = partsOf(shape.geometry);
  if (polygons.length > 0) throw refuse('', 'it is an area, so import it as a block');
  if (points.length === 0) return validLines(shape.geometry);
  if (points.length + lines.length > 1)
    throw refuse('', 'it has several places, and a site is one point or a line');
  return { type: 'Point' as const, coordinates: at(points, 0) };
}

export const sites = defineKind({
  table: 'sites',
  isBatched: true,
  fields: {
    sourceId: sourceIdField('site id, id, site number'),
    name: field('Name', asName, 'site name, site, trap, location name, title, label', {
      example: 'Fern St pond',
      like: [/name/i],
    }),
    ...POSITION,
    type: listField('Type', 'siteTypes', 'site type, category', {
      parent: 'point',
      example: 'Standing water',
    }),
    subType: listField('Sub type', 'siteSubTypes', 'site sub type', { example: 'Pond' }),
    address: field('Address', asWords(), 'street address, site address, location', {
      example: '120 Fern St',
    }),
    xref: field('XRef', asCode, 'cross reference'),
    vectorSurvCode: field('VectorSurv code', asCode, 'vectorsurv site code'),
    habitat: listField('Habitat', 'siteProperties', 'habitat type', { parent: 'habitat' }),
    landUse: listField('Land use', 'siteProperties', 'use type', { parent: 'landUse' }),
    waterOrigin: listField('Water origin', 'siteProperties', '', { parent: 'waterOrigin' }),
    isWatersOfUs: flagField('Waters of the US', 'wotus'),
    priority: PRIORITY,
    acres: field('Acres', asBetween(0, 100_000), 'acreage, area acres'),
    inspectionDays: field(
      'Inspect every (days)',
      asBetween(1, 3650, asCount),
      'inspect every, inspection days, inspection interval',
    ),
    nextDueOn: field('Next due', asDate, 'next due on, next action date'),
    technician: listField('Technician', 'users', 'assigned to, assigned tech'),
    accessNotes: field('Access notes', asNotes, 'access, access description'),
    gateCode: field('Gate code', asWords(50), ''),
    comments: NOTES,
    active: flagField('Active', 'is active'),
  },
  keyOf: (row) => row.sourceId ?? row.xref?.toUpperCase() ?? row.vectorSurvCode,
  async prepare({ db, picker, settings, today, fileName, caution, note }) {
    const [types, subTypes] = [await picker('siteTypes'), await picker('siteSubTypes')];
    const [properties, users] = [await picker('siteProperties'), await picker('users')];
    const coded = await db
      .selectFrom('sites')
      .select(['id', ...CODES])
      .where((eb) => eb.or(CODES.map((key) => eb(key, 'is not', null))))
      .execute();
    /** The site that has each code, or the negated number of the row that is about to. */
    const owners = new Map(
      coded.flatMap((site) => CODES.map((key) => [`${key} ${site[key]}`, site.id])),
    );
    const ownerOf = (key: string, code: string | null) =>
      code ? owners.get(`${key} ${code.toUpperCase()}`) : undefined;
    const dueAfter = new Map<number, string>();
    const firstDue = (days: unknown) =>
      typeof days === 'number'
        ? (dueAfter.get(days) ?? dueAfter.set(days, addDays(today, days)).get(days))
        : null;
    return {
      twinOf: (row) => CODES.map((key) => ownerOf(key, row[key])).find((id) => id && id > 0),
      check(row, _rows, knownId) {
        const [geometry, shape] = [geometryOf(row.shape), row.shape as Shape];
        const kind = geometry.type === 'Point' ? ('point' as const) : ('line' as const);
        const own = codes.parse(filledIn(pickFields(row, CODES)));
        const taken = CODES.find((key) => (ownerOf(key, own[key]) ?? knownId) !== knownId);
        if (taken) throw refuse(taken, `another site already has the code ${quoted(own[taken])}`);
        if (
          (own.xref && !settings.SITE_SEGMENTS) ||
          (own.vectorSurvCode && !settings.EXTERNAL_SURVEILLANCE)
        )
          note(
            'XRefs and VectorSurv codes are kept, and show once their settings are switched on.',
          );
        const type = types.pick('type', row.type ?? NOT_RECORDED, { within: { kind } });
        const subType =
          row.subType === null
            ? null
            : subTypes.pick('subType', row.subType, { within: { siteTypeId: type } });
        const property = (category: 'habitat' | 'landUse' | 'waterOrigin') =>
          properties.maybe(category, row[category], { within: { category } });
        const [habitat, landUse, waterOrigin] = [
          property('habitat'),
          property('landUse'),
          property('waterOrigin'),
        ];
        const technicianId =
          (row.technician === null ? null : users.find(row.technician)?.id) ?? null;
        if (row.technician && !technicianId)
          caution(
            row,
            'technician',
            `${quoted(row.technician)} is not a user, so the site has its zone's technician`,
          );
        if (shape.placement.outsideZones) caution(row, 'latitude', OUTSIDE_ZONES);
        for (const key of CODES)
          if (own[key]) owners.set(`${key} ${own[key]}`, knownId ?? -row.number);
        return {
          ...{ row, kind, geometry, shape, own },
          name: row.name ?? row.sourceId ?? row.address ?? `${stemOf(fileName)} ${row.number}`,
          nextDueOn:
            row.nextDueOn ??
            firstDue(
              row.inspectionDays ?? subType?.values.inspectionDays ?? type.values.inspectionDays,
            ),
          typeIds: () => ({ siteTypeId: type.id, siteSubTypeId: idOf(subType) }),
          given: () =>
            filledIn({
              ...pickFields(row, PLAIN),
              habitatId: idOf(habitat),
              landUseId: idOf(landUse),
              waterOriginId: idOf(waterOrigin),
              technicianId,
            }),
        };
      },
      insert: (write, records, importBatchId) =>
        insertSites(
          write,
          records.map(({ row, kind, name, geometry, shape, own, nextDueOn, typeIds, given }) => ({
            ...{
              address: '',
              accessNotes: '',
              gateCode: '',
              comments: '',
              isWatersOfUs: false,
              ...given(),
            },
            ...{ kind, nextDueOn, importBatchId, ...typeIds() },
            ...nameColumns(name),
            ...shapeColumns(geometry, shape.placement),
            searchKey: searchKey([name, row.address, own.xref, own.vectorSurvCode].join(' ')),
            xref: own.xref || null,
            vectorSurvCode: own.vectorSurvCode || null,
            priorityRank: priorityRank(row.priority ?? 'normal'),
            active: row.active ?? true,
          })),
        ),
      async finish(write, created) {
        const addressed = created.flatMap(({ id: siteId, record: { row, geometry } }) =>
          row.address ? { siteId, address: row.address, position: startOf(geometry) } : [],
        );
        await addSiteAddresses(write, addressed);
        if (created.some(({ record }) => record.kind === 'line'))
          write.changes.push({ entity: 'siteLine', entityId: null });
      },
      async update(write, id, { row, geometry, own, typeIds, given }, version) {
        const site = await updateSiteRecord(write, id, {
          ...{
            version,
            geometry,
            confirmOutsideZones: true,
            ...given(),
            ...filledIn(pickFields(row, ['name', 'priority'])),
          },
          ...(row.type !== null && typeIds()),
          ...(own.xref && settings.SITE_SEGMENTS && { xref: own.xref }),
          ...(own.vectorSurvCode &&
            settings.EXTERNAL_SURVEILLANCE && { vectorSurvCode: own.vectorSurvCode }),
        });
        if (row.active !== null)
          await setSiteActive(write, id, { active: row.active, version: site.version });
      },
    };
  },
});
