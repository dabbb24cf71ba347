import {
  impoundmentsApi,
  landingRatesApi,
  rainCollectionsApi,
  samplePickupsApi,
  trapSiteConditionsApi,
} from '../../../contract/field-records';
import { COVER_LABELS, PUMP_ACTION_LABELS } from '../../../domain/rules/inspections';
import { formatQuantity } from '../../../domain/stock/quantity';
import { formatNumber } from '../../../domain/units';
import { pickFields } from '../../records/audit';
import { invalidField } from '../../records/refusal';
import { nameIn } from '../../records/names';
import { pickedName } from '../../records/options';
import { storing } from '../operations/details';
import type { KindFor } from '../operations/kind';

/** Operations that only take a reading. None of them is an inspection, so none moves a due date. */

const joined = (...parts: (string | null | false)[]) => parts.filter(Boolean).join('; ');

const LANDING = ['minutes', 'landings', 'windMph', 'fahrenheit'] as const;

export const landingRate: KindFor<typeof landingRatesApi> = {
  kind: 'landingRate',
  input: landingRatesApi.input,
  readDetails: (db, id) =>
    db
      .selectFrom('landingRates')
      .selectAll()
      .select(nameIn('species', 'speciesId').as('species'))
      .where('operationId', '=', id)
      .executeTakeFirstOrThrow(),
  async prepare({ trx }, input, { settings }, before) {
    const species = await pickedName(trx, 'species', 'speciesId', input, before);
    if (settings.LANDING_RATE_VALIDATION && input.landings > 0 && !species)
      throw invalidField('speciesId', 'Please select the species that landed');
    const perMinute = input.landings / input.minutes;
    const columns = { ...pickFields(input, [...LANDING, 'speciesId']), perMinute };
    return {
      summary: joined(`${formatNumber(perMinute, 1)} landings a minute`, species),
      store: storing(trx, 'landingRates', columns),
    };
  },
  snapshot: (record) => pickFields(record, [...LANDING, 'species']),
};

export const rainCollection: KindFor<typeof rainCollectionsApi> = {
  kind: 'rainCollection',
  input: rainCollectionsApi.input,
  readDetails: (db, id) =>
    db
      .selectFrom('rainCollections')
      .selectAll()
      .where('operationId', '=', id)
      .executeTakeFirstOrThrow(),
  prepare: ({ trx }, { inches, overflowed }) =>
    Promise.resolve({
      summary: `${overflowed ? 'Over ' : ''}${formatNumber(inches, 2)} in of rain`,
      store: storing(trx, 'rainCollections', { inches, overflowed }),
    }),
  snapshot: (record) => pickFields(record, ['inches', 'overflowed']),
};

const PICKUP = ['sampleCode', 'samples', 'receivedFrom', 'keptCold'] as const;

export const samplePickup: KindFor<typeof samplePickupsApi> = {
  kind: 'samplePickup',
  input: samplePickupsApi.input,
  readDetails: (db, id) =>
    db
      .selectFrom('samplePickups')
      .selectAll()
      .select(nameIn<string>('sampleTypes', 'sampleTypeId').as('sampleType'))
      .select(nameIn('testingLabs', 'testingLabId').as('testingLab'))
      .where('operationId', '=', id)
      .executeTakeFirstOrThrow(),
  async prepare({ trx }, input, _scene, before) {
    const type = await pickedName(trx, 'sampleTypes', 'sampleTypeId', input, before);
    const lab = await pickedName(trx, 'testingLabs', 'testingLabId', input, before);
    const columns = pickFields(input, [...PICKUP, 'sampleTypeId', 'testingLabId']);
    return {
      summary: joined(`${input.samples} × ${type}`, input.sampleCode, lab && `for ${lab}`),
      store: storing(trx, 'samplePickups', columns),
    };
  },
  snapshot: (record) => pickFields(record, ['sampleType', ...PICKUP, 'testingLab']),
};

const WATER = [
  'waterLevelFeet',
  'pumpHours',
  'salinityPpt',
  'oxygenMgPerLitre',
  'waterFahrenheit',
] as const;

export const impoundment: KindFor<typeof impoundmentsApi> = {
  kind: 'impoundment',
  input: impoundmentsApi.input,
  readDetails: (db, id) =>
    db
      .selectFrom('impoundments')
      .selectAll()
      .where('operationId', '=', id)
      .executeTakeFirstOrThrow(),
  prepare: ({ trx }, input) =>
    Promise.resolve({
      summary: joined(
        PUMP_ACTION_LABELS[input.pumpAction],
        input.waterLevelFeet !== null && `water at ${formatQuantity(input.waterLevelFeet, 'ft')}`,
      ),
      store: storing(trx, 'impoundments', pickFields(input, ['pumpAction', ...WATER])),
    }),
  snapshot: (record) => ({
    pumpAction: PUMP_ACTION_LABELS[record.pumpAction],
    ...pickFields(record, WATER),
  }),
};

const TRAP_SITE = [
  'isSuitable',
  'hasStandingWater',
  'hasCompetingLight',
  'windMph',
  'fahrenheit',
] as const;

export const trapSiteCondition: KindFor<typeof trapSiteConditionsApi> = {
  kind: 'trapSiteCondition',
  input: trapSiteConditionsApi.input,
  readDetails: (db, id) =>
    db
      .selectFrom('trapSiteConditions')
      .selectAll()
      .select(nameIn('trapConditions', 'trapConditionId').as('trapCondition'))
      .where('operationId', '=', id)
      .executeTakeFirstOrThrow(),
  async prepare({ trx }, input, _scene, before) {
    const trap = await pickedName(trx, 'trapConditions', 'trapConditionId', input, before);
    if (!input.isSuitable && !input.comments)
      throw invalidField('comments', 'Please say why the place does not suit a trap');
    const columns = pickFields(input, [...TRAP_SITE, 'trapConditionId', 'cover']);
    return {
      summary: joined(
        input.isSuitable ? 'Suits a trap' : 'Does not suit a trap',
        trap,
        input.hasStandingWater && 'standing water',
        input.hasCompetingLight && 'competing light',
      ),
      store: storing(trx, 'trapSiteConditions', columns),
    };
  },
  snapshot: (record) => ({
    ...pickFields(record, [...TRAP_SITE, 'trapCondition']),
    cover: record.cover && COVER_LABELS[record.cover],
  }),
};
