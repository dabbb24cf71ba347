import { groupBy } from '../../../../domain/arrays';
import { COUNT_KEYS, COUNT_LABELS, type CountKey, femalesIn } from '../../../../domain/rules/traps';
import { quoted, searchKey } from '../../../../domain/text';
import { daysBetween } from '../../../../domain/time';
import { asCount } from '../../../../formats/tables/cell-readers';
import { asDate } from '../../../../formats/tables/date-reader';
import {
  insertEarlierCollections,
  replaceEarlierCollection,
} from '../../../features/traps/earlier';
import {
  asBetween,
  choiceField,
  field,
  flagField,
  listField,
  NEEDED,
  NOTES,
  sourceIdField,
} from '../fields';
import { defineKind, leaveOut, needed, notAhead, refuse, type Row } from '../kind';
import { idOf, NOT_RECORDED } from '../picker';
import { NEEDED_SITE, TRAP_SITE, trapSiteFinder } from '../site-finder';

export const SPECIES = listField(
  'Species',
  'species',
  'species display name, species name, mosquito species, taxon',
  { parent: 'mosquito', example: 'Culex nigripalpus' },
);
export const TRAP_TYPE = listField('Trap type', 'trapTypes', 'trap acronym, type of trap', {
  example: 'CO2',
});
export const asCatch = asBetween(0, 1_000_000, asCount);

const FIELDS = {
  sourceId: sourceIdField('collection id, collection num, collection number'),
  ...TRAP_SITE,
  site: NEEDED_SITE,
  collectedOn: field(
    'Collected',
    asDate,
    'collection date, date collected, collected on, pickup date, date, trap date, test date',
    { ...NEEDED, example: '06/15/2024' },
  ),
  trapType: TRAP_TYPE,
  nights: field('Nights', asBetween(0, 365, asCount), 'trap nights, nights out, num nights', {
    example: '1',
    suggests: ['1', '7'],
    help: 'Without it or the day it was placed, a catch does not count toward abundance.',
  }),
  species: SPECIES,
  mixed: field('Females', asCatch, 'female, females mixed, female count, num females', {
    example: '42',
  }),
  males: field('Males', asCatch, 'male, male count, num males', { example: '3' }),
  unfed: field('Unfed', asCatch, 'females unfed'),
  bloodFed: field('Blood-fed', asCatch, 'females bloodfed'),
  gravid: field('Gravid', asCatch, 'females gravid'),
  count: field(
    'Count',
    asCatch,
    'num count, number of mosquitoes, mosquitoes, num mosquitos, total, number',
    { help: 'For a file with one column of counts. They are females, unless Sex says otherwise.' },
  ),
  sex: choiceField('Sex', COUNT_LABELS, 'sex type', {
    example: '',
    spellings: {
      males: 'male, m',
      mixed: 'females, female, f',
      unfed: 'females unfed',
      bloodFed: 'females bloodfed',
      gravid: 'females gravid',
    },
  }),
  placedOn: field('Placed', asDate, 'date placed, placed on, set date, date set'),
  traps: field('Traps', asBetween(0, 1000, asCount), 'num trap, number of traps', {
    help: 'Without it, one.',
  }),
  lure: listField('Lure', 'lureTypes', 'lure type, lures, attractant'),
  isMalfunction: flagField('Malfunction', 'trap problem bit, trap problem'),
  notes: NOTES,
};

function tally(rows: Row<typeof FIELDS>[]) {
  const line = Object.fromEntries(COUNT_KEYS.map((key) => [key, null])) as Record<
    CountKey,
    number | null
  >;
  const add = (key: CountKey, amount: number | null) =>
    amount !== null && (line[key] = (line[key] ?? 0) + amount);
  for (const row of rows) {
    // Beside columns by sex, a count is their total.
    if (COUNT_KEYS.some((key) => row[key] !== null))
      for (const key of COUNT_KEYS) add(key, row[key]);
    else add(row.sex ?? 'mixed', row.count);
  }
  return line;
}

export const collections = defineKind({
  table: 'trapCollections',
  isHistory: true,
  fields: FIELDS,
  keyOf: ({ sourceId, collectedOn }) => sourceId && `${collectedOn?.slice(0, 4)} ${sourceId}`,
  joinsRows: ({ site, collectedOn, trapType }) =>
    searchKey([site, collectedOn, trapType].join(' ')),
  async prepare(scene) {
    const { picker, today, caution } = scene;
    const [siteOf, species] = [await trapSiteFinder(scene), await picker('species')];
    const [trapTypes, lures] = [await picker('trapTypes'), await picker('lureTypes')];
    return {
      check(row, rows) {
        const lines = rows.map((own) => ({ own, line: tally([own]) }));
        const caught = lines
          .filter(({ line }) => COUNT_KEYS.some((key) => line[key]))
          .map(({ own }) => own);
        if (!row.collectedOn && caught.length === 0)
          throw leaveOut('collectedOn', 'an empty trap with no date cannot be put in a week');
        const collectedOn = notAhead('collectedOn', needed(row, 'collectedOn'), today);
        const stray = rows.find(
          (other) => other.collectedOn !== collectedOn || other.site !== row.site,
        );
        if (stray?.sourceId)
          throw refuse(
            'sourceId',
            `row ${row.number} has this id with another site or date`,
            stray,
          );
        if (row.placedOn && row.placedOn > collectedOn)
          throw refuse('placedOn', 'it is after the trap was collected');
        const site = siteOf(needed(row, 'site'));
        if (!site)
          throw refuse(
            'site',
            `there is no site ${quoted(row.site ?? '')}, and no position to add it at`,
          );
        const nights = row.nights ?? (row.placedOn ? daysBetween(row.placedOn, collectedOn) : null);
        if (nights === null)
          caution(row, 'nights', 'its nights are not known, so it does not count toward abundance');
        const bySpecies = groupBy(caught, (own) =>
          species.pick('species', needed(own, 'species'), { within: { kind: 'mosquito' } }),
        );
        const counts = Array.from(bySpecies, ([ref, own]) => {
          const line = tally(own);
          const byCondition = femalesIn({ ...line, mixed: null });
          if (!line.mixed || byCondition === 0) return { ref, line };
          // Dipper keeps females either mixed or by condition. In one row, Females is their total.
          const isTotal = own.some(
            (one) => one.mixed !== null && femalesIn({ ...one, mixed: null }) > 0,
          );
          if (isTotal && line.mixed === byCondition) return { ref, line: { ...line, mixed: null } };
          if (isTotal && line.mixed < byCondition)
            throw refuse('mixed', 'it is less than the females by condition add up to');
          caution(row, 'mixed', 'only some females have a condition, so all are kept as mixed');
          return {
            ref,
            line: {
              ...line,
              mixed: isTotal ? line.mixed : femalesIn(line),
              unfed: null,
              bloodFed: null,
              gravid: null,
            },
          };
        });
        const [trapType, lure] = [
          trapTypes.pick('trapType', row.trapType ?? NOT_RECORDED),
          lures.maybe('lure', row.lure),
        ];
        const isCounted = lines.some(({ line }) => COUNT_KEYS.some((key) => line[key] !== null));
        return () => ({
          ...{
            collectedOn,
            nights,
            siteId: site.id,
            trapTypeId: trapType.id,
            lureTypeId: idOf(lure),
          },
          traps: row.traps ?? 1,
          isMalfunction: row.isMalfunction ?? false,
          notes: row.notes ?? '',
          counts: isCounted
            ? counts.map(({ ref, line }) => ({ ...line, speciesId: ref.id }))
            : null,
        });
      },
      insert: (write, records) =>
        insertEarlierCollections(
          write,
          records.map((finished) => finished()),
        ),
      update: (write, id, finished) => replaceEarlierCollection(write, id, finished()),
    };
  },
});
