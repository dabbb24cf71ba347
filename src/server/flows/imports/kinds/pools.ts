import { startOf } from '../../../../domain/geometry/parts';
import { RESULT_LABELS } from '../../../../domain/rules/samples';
import { asDate } from '../../../../formats/tables/date-reader';
import {
  POOL_SIZE_HEADERS,
  RESULT_FIELD,
  TARGET_FIELD,
} from '../../../../formats/tables/result-fields';
import { insertEarlierPools, replaceEarlierPool } from '../../../features/pools/earlier';
import { asBetween, field, listField, NEEDED, NOTES, sourceIdField } from '../fields';
import { defineKind, leaveOut, needed, notAhead, refuse } from '../kind';
import { idOf, NOT_RECORDED } from '../picker';
import { TRAP_SITE, trapSiteFinder } from '../site-finder';
import { asCatch, SPECIES, TRAP_TYPE } from './collections';

export const pools = defineKind({
  table: 'samples',
  isHistory: true,
  fields: {
    sourceId: sourceIdField(
      'pool id, pool num, pool number, pool no, pool, sample id, test id, id',
    ),
    collectedOn: field(
      'Collected',
      asDate,
      'collection date, date collected, collected on, date, sample date, trap date, test date, date tested',
      { ...NEEDED, example: '06/15/2024' },
    ),
    size: field('Pool size', asCatch, POOL_SIZE_HEADERS.join(), { ...NEEDED, example: '50' }),
    result: {
      ...RESULT_FIELD,
      isNeeded: false,
      example: 'Negative',
      suggests: Object.values(RESULT_LABELS),
    },
    target: listField('Target', 'pathogens', TARGET_FIELD.aliases.join(), {
      example: 'WNV',
      help: 'Without it, West Nile virus.',
    }),
    species: SPECIES,
    ...TRAP_SITE,
    trapType: TRAP_TYPE,
    testedOn: field('Tested', asDate, 'test date, date tested, tested on, result date', {
      example: '06/17/2024',
    }),
    method: listField('Test method', 'testingMethods', 'method, test method name, assay', {
      example: 'RTPCR',
    }),
    value: field('Test value', asBetween(0, 1e9), 'ct value, ramp units'),
    notes: NOTES,
  },
  // Laboratories number their pools from 1 each year, and give a row to each test.
  keyOf: ({ sourceId, collectedOn }) => sourceId && `${collectedOn?.slice(0, 4)} ${sourceId}`,
  joinsRows: true,
  async prepare(scene) {
    const { picker, today, note, caution } = scene;
    const [siteOf, allSpecies, trapTypes] = [
      await trapSiteFinder(scene),
      await picker('species'),
      await picker('trapTypes'),
    ];
    const [pathogens, methods] = [await picker('pathogens'), await picker('testingMethods')];
    return {
      check(row, rows) {
        if (!row.size && (row.result === null || (row.size === 0 && row.result !== 'positive')))
          throw leaveOut(
            'size',
            `an empty trap${row.collectedOn ? '' : ' with no date'} is not a pool`,
          );
        const [size, collectedOn] = [
          needed(row, 'size'),
          notAhead('collectedOn', needed(row, 'collectedOn'), today),
        ];
        if (size === 0) throw refuse('size', 'a pool with no mosquitoes cannot be positive');
        const stray = rows.find(
          (other) =>
            other.size !== size || other.site !== row.site || other.species !== row.species,
        );
        if (stray)
          throw refuse(
            'sourceId',
            `row ${row.number} has this id with another size, site or species`,
            stray,
          );
        const tests = rows.flatMap((own) => {
          const { result, value } = own;
          const testedOn = own.testedOn ?? collectedOn;
          if (result === null) return [];
          if (testedOn < collectedOn || testedOn > today)
            throw refuse(
              'testedOn',
              testedOn > today ? 'it is in the future' : 'it is before the pool was collected',
              own,
            );
          if (own.target === null)
            note('A result that names no target is taken to be for West Nile virus.');
          const [pathogen, method] = [
            pathogens.pick('target', own.target ?? 'WNV'),
            methods.pick('method', own.method ?? NOT_RECORDED),
          ];
          return { pathogen, method, result, value, testedOn };
        });
        const site = siteOf(row.site);
        const [longitude = null, latitude = null] = row.shape
          ? startOf(row.shape.geometry)
          : (site?.position ?? []);
        if (latitude === null)
          caution(
            row,
            'latitude',
            'it has no position, so it counts in infection rates but is in no zone and not on the map',
          );
        const species = allSpecies.maybe('species', row.species, { within: { kind: 'mosquito' } });
        const trapType = trapTypes.maybe('trapType', row.trapType);
        const remarks = [
          row.sourceId && `Imported as ${row.sourceId}.`,
          !site && row.site && `From ${row.site}.`,
          row.notes,
        ];
        return () => ({
          ...{ collectedOn, size, longitude, latitude },
          ...{ siteId: idOf(site), speciesId: idOf(species), trapTypeId: idOf(trapType) },
          number: /^\d{1,6}$/.test(row.sourceId ?? '') ? Number(row.sourceId) : null,
          notes: remarks.filter(Boolean).join(' '),
          tests: tests.map(({ pathogen, method, ...test }) => ({
            ...test,
            pathogenId: pathogen.id,
            testingMethodId: method.id,
            sensitivityRank: method.values.sensitivityRank as number,
          })),
        });
      },
      insert: (write, records) =>
        insertEarlierPools(
          write,
          records.map((finished) => finished()),
        ),
      update: (write, id, finished) => replaceEarlierPool(write, id, finished()),
    };
  },
});
