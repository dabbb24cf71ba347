import { at, unique } from '../../../../domain/arrays';
import {
  METHOD_LABELS,
  TREATMENT_KIND_LABELS,
  type TreatmentKind,
} from '../../../../domain/rules/plans';
import { converterFor, type Substance } from '../../../../domain/stock/conversion';
import { quoted } from '../../../../domain/text';
import { addDays, localDate } from '../../../../domain/time';
import { round, toAcres } from '../../../../domain/units';
import { asClock, asMoment, instantOf } from '../../../../formats/tables/moment-reader';
import { readUnitTable } from '../../../features/materials/queries';
import {
  insertEarlierTreatments,
  replaceEarlierTreatment,
} from '../../../features/treatments/earlier';
import { Refusal } from '../../../records/refusal';
import {
  asBetween,
  asCode,
  asName,
  asNotes,
  asWords,
  choiceField,
  field,
  listField,
  NEEDED,
  NOTES,
  sourceIdField,
} from '../fields';
import { defineKind, leaveOut, needed, notAhead, refuse, type Row, type Scene } from '../kind';
import { idOf } from '../picker';
import { siteFinder } from '../site-finder';

const STATUSES = {
  completed: 'Completed',
  scheduled: 'Scheduled',
  postponed: 'Postponed',
  cancelled: 'Cancelled',
};

const FIELDS = {
  sourceId: sourceIdField('treatment id, application id, operation id, id'),
  date: field(
    'Date',
    asMoment,
    'treatment date, application date, date applied, started at, start date, start date time, when',
    { ...NEEDED, example: '06/15/2024' },
  ),
  startTime: field('Start time', asClock, 'time start, time', { example: '20:30' }),
  endTime: field('End time', asClock, 'time end', { example: '22:00' }),
  status: choiceField('Status', STATUSES, '', {
    help: 'Only completed rows are treatments. Without it, all are.',
    spellings: {
      completed: 'complete, done, applied, sprayed, treated, finished',
      scheduled: 'planned, pending, draft, proposed',
      postponed: 'rescheduled, delayed',
      cancelled: 'canceled, aborted, void',
    },
  }),
  siteId: field('Site code', asCode, 'site id, block id, map id, mid, xref', {
    help: 'The source id or code of a site or block.',
  }),
  place: field(
    'Place',
    asName,
    'site, site name, block, block name, area name, location, zone, address',
    { example: 'North marsh' },
  ),
  products: field(
    'Product',
    asWords(500),
    'products, material, materials, product name, pesticide, chemical, trade name',
    {
      ...NEEDED,
      example: 'Example 10-10',
      suggests: { list: 'materials' },
      help: 'Several have semicolons between.',
    },
  ),
  epaNumber: field('EPA number', asWords(50), 'epa reg no, epa registration number, epa no, epa', {
    help: 'Without it, the material’s own.',
  }),
  amount: field(
    'Amount',
    asBetween(0, 1e9),
    'quantity, amount applied, amount used, qty, total amount',
    { example: '75', help: 'Without it, the amount is unknown.' },
  ),
  unit: listField('Unit', 'units', 'units, uom, qty unit, amount unit', { example: 'fl oz' }),
  method: choiceField('Method', METHOD_LABELS, 'application method, applied by', {
    ...NEEDED,
    example: 'Truck ULV',
    help: 'Ground is read as truck, and aerial as aircraft.',
    spellings: {
      hand: 'by hand, manual',
      truck: 'ground, ulv, ground ulv, vehicle',
      aircraft: 'aerial, air, helicopter, plane, airplane, fixed wing',
      drone: 'uas, uav',
      atv: 'utv',
    },
  }),
  kind: choiceField('Kind', TREATMENT_KIND_LABELS, 'treatment kind, treatment type, life stage', {
    example: 'Adulticide',
    help: 'Needed for a new product, unless the target says adults or larvae.',
    spellings: { adulticide: 'adult, adults', larvicide: 'larval, larvae, larva' },
  }),
  target: field('Target', asWords(), 'target pest, pest', { example: 'Adult mosquitoes' }),
  acres: field('Acres', asBetween(0, 1e6), 'acres treated, area acres, acreage, treated acres', {
    example: '100',
  }),
  squareKilometres: field('Square kilometres', asBetween(0, 4000), 'area sq km, sq km, area km2'),
  applicator: field('Applicator', asName, 'technician, operator, pilot, field tech'),
  licenceNumber: field('Licence', asWords(50), 'license, licence number, license number'),
  lot: field('Lot', asCode, 'lot number'),
  windMph: field('Wind (mph)', asBetween(0, 150), 'wind speed mph'),
  fahrenheit: field('Air (°F)', asBetween(-40, 130), 'temperature f, temp f, fahrenheit'),
  justification: field('Justification', asNotes, ''),
  comments: NOTES,
};
type Line = Row<typeof FIELDS>;

const kindIn = ({ kind, target }: Line): TreatmentKind | null =>
  kind ??
  (/larv|pupa/i.test(target ?? '')
    ? 'larvicide'
    : /adult/i.test(target ?? '')
      ? 'adulticide'
      : null);

async function productReader({ db, picker, note }: Scene<typeof FIELDS>) {
  const [materials, units, table] = [
    await picker('materials'),
    await picker('units'),
    await readUnitTable(db),
  ];
  return (row: Line) => {
    const names = unique(
      needed(row, 'products')
        .split(';')
        .map((name) => name.trim())
        .filter(Boolean),
    );
    // Old systems write 0 where nobody entered an amount.
    const quantity = row.amount && round(row.amount, 6) > 0 ? row.amount : null;
    if (names.length === 0) throw refuse('products', 'it is empty', row);
    if (quantity && names.length > 1)
      throw refuse(
        'amount',
        'one amount is given for several products, so give each a row with the same source id',
        row,
      );
    if (quantity && !row.unit) throw refuse('unit', 'an amount needs its unit', row);
    const unit = row.unit === null ? null : units.pick('unit', row.unit);
    return names.map((name) => {
      const starter = () => {
        const kind = kindIn(row);
        if (!kind)
          throw refuse(
            'kind',
            `${quoted(name)} is a new material, so say whether it is a larvicide or an adulticide`,
            row,
          );
        if (!unit)
          note(
            'A new material that comes with no unit is measured in fluid ounces until you change that.',
          );
        return { kind, unitId: unit ?? units.pick('unit', 'fl oz') };
      };
      const material = materials.pick('products', name, { starter });
      const ownUnit = material.values.unitId as number | { id: number };
      const ownUnitId = typeof ownUnit === 'number' ? ownUnit : ownUnit.id;
      const blocker =
        unit &&
        converterFor(table, {
          poundsPerGallon: null,
          ...material.values,
          id: material.id,
        } as Substance).whyNot(unit.id, ownUnitId);
      if (blocker) throw new Refusal('invalid', blocker, { errors: { unit: blocker } });
      const epaNumber = names.length === 1 ? row.epaNumber : null;
      return { material, epaNumber, quantity, unitId: unit?.id ?? ownUnitId, lot: row.lot ?? '' };
    });
  };
}

export const treatments = defineKind({
  table: 'operations',
  isHistory: true,
  fields: FIELDS,
  joinsRows: true,
  async prepare(scene) {
    const {
      db,
      rows: all,
      picker,
      settings: { TIME_ZONE },
      now,
      caution,
    } = scene;
    const find = await siteFinder(
      db,
      all.flatMap(({ siteId, place }) => [siteId, place]),
    );
    const [productsOf, users] = [await productReader(scene), await picker('users')];
    return {
      check(row, rows, knownId) {
        const undone = rows.find(({ status }) => status && status !== 'completed')?.status;
        if (undone && knownId)
          throw refuse(
            'status',
            `it is on record as a treatment, so delete that if it was ${undone}`,
          );
        if (undone) throw leaveOut('status', `it is ${undone}, so it does not count as spraying`);
        const date = needed(row, 'date');
        const stray = rows.find(
          (other) => other.date?.day !== date.day || other.place !== row.place,
        );
        if (stray)
          throw refuse(
            'sourceId',
            `row ${row.number} has this id with another date or place`,
            stray,
          );
        const start = row.startTime ? { day: date.day, clock: row.startTime, offset: null } : date;
        const startedAt = notAhead('date', instantOf(start, TIME_ZONE), now);
        const day = start.offset ? localDate(startedAt, TIME_ZONE) : start.day;
        const endOn = (lastDay: string) =>
          instantOf({ day: lastDay, clock: row.endTime, offset: null }, TIME_ZONE);
        // Night work ends on the next day.
        const endedAt =
          row.endTime && (endOn(day) >= startedAt ? endOn(day) : endOn(addDays(day, 1)));
        const site =
          [row.siteId, row.place].map(find).find((found) => found.length === 1)?.[0] ?? null;
        const place = site?.name ?? row.place ?? row.siteId;
        if (place === null) throw refuse('place', 'it does not say where the treatment was');
        if (!site)
          caution(row, 'place', 'no single site or block goes by this, so only the name is kept');
        const products = rows.flatMap(productsOf);
        const kinds = unique(products.map(({ material }) => material.values.kind as TreatmentKind));
        if (kinds.length > 1)
          throw refuse('products', 'a larvicide and an adulticide need a row each');
        const acres =
          row.acres ?? (row.squareKilometres && round(toAcres(row.squareKilometres * 1e6), 3));
        const method = needed(row, 'method');
        return () => ({
          scene: {
            siteId: idOf(site),
            place,
            startedAt,
            endedAt,
            day,
            comments: row.comments ?? '',
          },
          application: {
            ...{
              method,
              treatmentKind: at(kinds, 0),
              windMph: row.windMph,
              fahrenheit: row.fahrenheit,
            },
            acres: acres === 0 ? null : acres,
            applicatorId: (row.applicator === null ? null : users.find(row.applicator)?.id) ?? null,
            applicator: row.applicator ?? '',
            licenceNumber: row.licenceNumber ?? '',
            target: row.target ?? '',
            justification: row.justification ?? '',
          },
          products: products.map(({ material, ...line }) => ({ ...line, materialId: material.id })),
        });
      },
      insert: (write, records) =>
        insertEarlierTreatments(
          write,
          records.map((finished) => finished()),
        ),
      update: (write, id, finished) => replaceEarlierTreatment(write, id, finished()),
    };
  },
});
