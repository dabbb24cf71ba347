import { pickupsApi, placementsApi } from '../../../contract/traps';
import { whyNotCollect } from '../../../domain/rules/traps';
import { count } from '../../../domain/text';
import { daysBetween } from '../../../domain/time';
import { compares } from '../../db/conditions';
import { lockRows } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { pickFields } from '../../records/audit';
import { enforce, invalidField } from '../../records/refusal';
import { pickedName } from '../../records/options';
import { storing } from '../operations/details';
import type { KindFor } from '../operations/kind';
import { changeCollection, conditionOf, holdCollection, insertCollection } from './operations';
import { readCollection } from './queries';

/** Placing a trap and collecting it are two operations, which fill in one collection. */

async function collectionOf(db: Db, operationId: number) {
  const { collectionId } = await db
    .selectFrom('trapOperations')
    .select('collectionId')
    .where('operationId', '=', operationId)
    .executeTakeFirstOrThrow();
  return { ...(await readCollection(db, collectionId)), collectionId };
}

const SET = ['trapTypeId', 'lureTypeId', 'traps'] as const;

export const trapPlacement: KindFor<typeof placementsApi> = {
  kind: 'trapPlacement',
  input: placementsApi.input,
  readDetails: async (db, id) =>
    pickFields(await collectionOf(db, id), [...SET, 'collectionId', 'trapType', 'lureType']),
  async prepare(write, input, { site, startedAt, day, userId }, before) {
    const { trx } = write;
    if (!site) throw invalidField('siteId', 'Please select a site');
    const trapType = await pickedName(trx, 'trapTypes', 'trapTypeId', input, before);
    const lure = await pickedName(trx, 'lureTypes', 'lureTypeId', input, before);
    await lockRows(trx, 'sites', [site.id]);
    const saved = before && (await holdCollection(write, before.collectionId));
    if (saved?.collectedAt && saved.collectedAt < startedAt)
      throw invalidField('startedAt', 'This is after the trap was collected');
    const other = await trx
      .selectFrom('trapCollections')
      .select('id')
      .where('siteId', '=', site.id)
      .where('status', '=', 'uncollected')
      .where(compares('trapTypeId', '=', input.trapTypeId))
      .where('id', '<>', saved?.id ?? 0)
      .executeTakeFirst();
    if (other && !saved?.collectedAt)
      enforce(
        `Trap ${other.id}, of the same type, is still out there. Collect it first.`,
        site.name,
      );
    const columns = { ...pickFields(input, SET), placedAt: startedAt, placedOn: day };
    return {
      summary: [input.traps > 1 ? `${input.traps} × ${trapType}` : trapType, lure]
        .filter(Boolean)
        .join('; '),
      async store(operationId) {
        if (saved) {
          // Nights that were worked out from the dates follow them. Ones that were typed stay.
          const { placedOn, collectedOn, nights } = saved;
          const follows = placedOn && collectedOn && nights === daysBetween(placedOn, collectedOn);
          const changes = { ...columns, ...(follows && { nights: daysBetween(day, collectedOn) }) };
          return changeCollection(write, saved, 'corrected', changes);
        }
        const values = {
          ...columns,
          status: 'uncollected',
          siteId: site.id,
          placedBy: userId,
        } as const;
        const { id } = await insertCollection(write, 'placed', values);
        return storing(trx, 'trapOperations', { collectionId: id })(operationId);
      },
    };
  },
  snapshot: (record) => pickFields(record, ['trapType', 'lureType', 'traps']),
  async undo(write, { collectionId }) {
    const saved = await holdCollection(write, collectionId);
    enforce(saved.collectedOn && 'This trap has been collected, so delete that operation first.');
    await changeCollection(write, saved, 'cancelled', { status: 'cancelled' });
  },
};

const UNCOUNTED = { females: null, males: null, identifiedBy: null };

export const trapPickup: KindFor<typeof pickupsApi> = {
  kind: 'trapPickup',
  input: pickupsApi.input,
  async readDetails(db, id) {
    const saved = await collectionOf(db, id);
    return {
      ...pickFields(saved, [
        'collectionId',
        'trapType',
        'trapConditionId',
        'trapCondition',
        'nights',
      ]),
      isEmpty: saved.status === 'identified' && saved.counts.length === 0,
    };
  },
  async prepare(write, input, { site, startedAt, day, userId }, before) {
    const saved = await holdCollection(write, before?.collectionId ?? input.collectionId);
    if (!before) enforce(whyNotCollect(saved), saved.name);
    if (saved.siteId !== site?.id) throw invalidField('siteId', `This trap is at ${saved.site}`);
    if (saved.placedAt && startedAt.slice(0, 16) < saved.placedAt.slice(0, 16))
      throw invalidField('startedAt', `This is before the trap at ${saved.site} was placed`);
    const isCounted = saved.counts.length > 0;
    if (input.isEmpty && isCounted) throw invalidField('isEmpty', 'Its catch has been counted');
    const condition = await conditionOf(write.trx, input, before && saved);
    const nightsTo = (end: string) => daysBetween(saved.placedOn ?? end, end);
    const follows =
      before && input.nights === before.nights && before.nights === nightsTo(before.day);
    const nights = follows || input.nights === null ? nightsTo(day) : input.nights;
    const outcome = input.isEmpty
      ? ({ status: 'identified', females: 0, males: 0, identifiedBy: userId } as const)
      : !isCounted && ({ status: 'awaiting', ...UNCOUNTED } as const);
    const columns = {
      ...condition.columns,
      ...outcome,
      nights,
      collectedAt: startedAt,
      collectedOn: day,
      collectedBy: userId,
    };
    const parts = [
      saved.trapType,
      count(nights, 'night'),
      condition.name,
      input.isEmpty && 'empty',
    ];
    return {
      summary: parts.filter(Boolean).join('; '),
      async store(operationId) {
        await storing(write.trx, 'trapOperations', { collectionId: saved.id })(operationId);
        return changeCollection(write, saved, before ? 'corrected' : 'collected', columns);
      },
    };
  },
  snapshot: (record) => pickFields(record, ['trapType', 'nights', 'trapCondition', 'isEmpty']),
  async undo(write, { collectionId }) {
    const saved = await holdCollection(write, collectionId);
    enforce(
      saved.counts.length > 0 ? 'Its catch has been counted, so clear the counts first.' : null,
    );
    await changeCollection(write, saved, 'uncollected', {
      ...UNCOUNTED,
      status: 'uncollected',
      collectedAt: null,
      collectedOn: null,
      collectedBy: null,
      nights: null,
      trapConditionId: null,
      isMalfunction: false,
    });
  },
};
