import { multiPolygon, partsOf } from '../../../domain/geometry/parts';
import type { Geometry } from '../../../domain/geometry/types';
import type { ImportProblem } from '../../../domain/import-problems';
import { InputError } from '../../../domain/input-error';
import type { ParcelText } from '../../../domain/rules/parcels';
import { nameOf } from '../../../formats/attributes';
import type { Feature } from '../../../formats/format';
import { streamGis } from '../../../formats/read-gis';
import { gridOfFeatures } from '../../../formats/tables/attribute-grid';
import { MOST_SHAPES_PREVIEWED } from '../../features/imports/tasks';
import { parcelColumns } from '../../features/parcels/columns';
import type { NewParcel } from '../../features/parcels/tables';
import { type Staged, writeStagingFile } from '../../services/staging';
import { asName, field, NEEDED } from './fields';
import { cannotRead, readColumns, type Source } from './source';

const known = (label: string, like: RegExp, example: string) =>
  field(label, asName, '', { like: [like], example });

/** With the names that counties give them. */
export const PARCEL_COLUMNS = {
  county: {
    label: 'County',
    aliases: [],
    read: asName,
    isOfWholeFile: true,
    suggests: { list: 'parcelRolls' },
    help: "The file replaces this county's parcels. Without it, those that have its APNs.",
  },
  apn: {
    ...known(
      'APN',
      /^apn|^pin$|parcel.?(id|n|key)|^folio|^strap|^(prop|acct|account).?(id|n)/i,
      '012-345-678',
    ),
    ...NEEDED,
  },
  address: known(
    'Street address',
    /^(situs|site|phy|prop|loc).*(addr|adr|street)|^addr|^situs$/i,
    '120 Fern St',
  ),
  city: known('City', /^((situs|site|phy|prop).*)?city$/i, 'Alva'),
  state: known('State', /^((situs|site|phy|prop).*)?state$/i, 'FL'),
  zip: known('ZIP code', /^((situs|site|phy|prop).*)?zip/i, '33920'),
  owner: known('Owner', /^own(er)?.?(name)?.?1?$/i, 'Example owner'),
  secondOwner: known('Second owner', /^own(er)?.?(name)?.?2$|second.?own|^co.?own/i, ''),
  mailingAddress: known('Mailing address', /^(mail|own).*(addr|adr)/i, ''),
  pool: known('Swimming pool', /pool/i, 'N'),
};

export type ParcelJob = Source & { path: string };

/** About a tenth of a second of saving, which is as long as another person's save should wait. */
const PARCELS_A_CHUNK = 4000;

/** Printable ASCII of a usual length, with single spaces between its words. */
const NEEDS_NO_TIDYING = /^(?! )(?!.* {2})[ -~]{0,99}[!-~]$/;

/** Counties write Y and N, a count, or the pool's kind. With no such attribute, nothing is known. */
const hasPool = (text: string) => !/^(|n|no|none|f|false|0)$/i.test(text);

/** Writes each APN's first area to the staging file. Further areas of one APN come back as `parts`. */
export function readParcelFile(job: ParcelJob) {
  try {
    const { features: rest, notes, layers, count } = streamGis(job.file, job);
    const head = [];
    for (let next = rest.next(); !next.done; next = rest.next())
      if (head.push(next.value) === MOST_SHAPES_PREVIEWED) break;
    const { table, values, sample } = readColumns([gridOfFeatures(head)], PARCEL_COLUMNS, job);
    const { headers, mapping, unmapped } = table;
    const textOf = (feature: Feature, key: keyof typeof PARCEL_COLUMNS) => {
      const column = mapping[key];
      const text = column === undefined ? null : feature.properties[column];
      if (typeof text === 'string' && NEEDS_NO_TIDYING.test(text)) return text;
      const fallback = (values[key] as string | undefined) ?? '';
      return column === undefined ? fallback : nameOf(feature, column, fallback);
    };
    const [seen, parts, problems] = [new Set<string>(), [] as NewParcel[], [] as ImportProblem[]];
    const leaveOut = (row: number, column: string, message: string) =>
      problems.push({ row, column, message, level: 'leftOut' });
    let [read, areas] = [0, 0];

    function* chunks(
      ...sources: Iterable<Feature & { number: number }>[]
    ): Generator<Staged<NewParcel>> {
      let rows: NewParcel[] = [];
      for (const source of sources)
        for (const feature of source) {
          const { polygons } = partsOf(feature.geometry);
          const text = (key: ParcelText) => textOf(feature, key);
          read++;
          if (polygons.length === 0) {
            leaveOut(feature.number, '', 'it is a point or a line, and a parcel is an area');
            continue;
          }
          areas++;
          const facts = {
            apn: text('apn'),
            address: text('address'),
            city: text('city'),
            state: text('state'),
            zip: text('zip'),
            owner: text('owner'),
            secondOwner: text('secondOwner'),
            mailingAddress: text('mailingAddress'),
            hasPool: mapping.pool ? hasPool(textOf(feature, 'pool')) : null,
          };
          const parcel = parcelColumns(facts, multiPolygon(polygons));
          if (parcel.apnKey === '') leaveOut(feature.number, mapping.apn ?? '', 'it has no APN');
          else (seen.has(parcel.apnKey) ? parts : rows).push(parcel);
          seen.add(parcel.apnKey);
          if (rows.length < PARCELS_A_CHUNK) continue;
          yield { rows, fraction: feature.number / count };
          rows = [];
        }
      if (rows.length > 0) yield { rows, fraction: 1 };
    }

    if (unmapped.length === 0) writeStagingFile(job.path, chunks(head, rest));
    if (unmapped.length === 0 && areas === 0)
      throw new InputError(`${job.file.name} holds only points or lines, and a parcel is an area.`);
    const shapes: Geometry[] = head.map(({ geometry }) => geometry);
    return { headers, mapping, unmapped, sample, layers, shapes, notes, problems, parts, read };
  } catch (error) {
    throw cannotRead(job.file, error);
  }
}
