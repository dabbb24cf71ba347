import {
  type LarvalCount,
  type LarvalInput,
  type LarvalInspection,
  larvalInspectionsApi,
} from '../../../contract/larval-inspections';
import { unique } from '../../../domain/arrays';
import {
  ACTION_TAKEN_LABELS,
  contradictionIn,
  describeInspection,
  larvaePerDip,
  STAGE_LABELS,
  STAGES,
  totalOf,
  WATER_CONDITION_LABELS,
} from '../../../domain/rules/inspections';
import { lockRows } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import { checkVersion, pickFields } from '../../records/audit';
import { enforce, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { checkPicked } from '../../records/options';
import { storing } from '../operations/details';
import type { KindFor } from '../operations/kind';
import { operationAuditor, readWhole, restateOperation } from '../operations/operations';
import { breedingLevelAt, readInspectionDetails } from './queries';

const FIGURES = ['dips', 'positiveDips', 'containers', 'positiveContainers', 'sampleCode'] as const;

/** Checks what was found, and gives what follows from it. */
async function weigh({ trx }: Write, found: LarvalInput, before?: LarvalInspection) {
  const contradiction = contradictionIn(found);
  if (contradiction) throw invalidField(...contradiction);
  const speciesIds = found.counts.map(({ speciesId }) => speciesId);
  if (unique(speciesIds).length < speciesIds.length)
    throw invalidField('counts', 'Please give each species one row');
  if (found.counts.some((row) => totalOf([row]) === null))
    throw invalidField('counts', 'Please enter a count in each row, or remove it');
  const kept = before?.counts.map(({ speciesId }) => speciesId);
  await checkPicked(trx, 'species', 'counts', speciesIds, kept);
  const perDip = larvaePerDip(found);
  const level = perDip === null ? undefined : await breedingLevelAt(trx, perDip);
  return {
    summary: describeInspection(found, level?.name),
    columns: { perDip, breedingLevelId: level?.id ?? null },
  };
}

async function storeCounts({ trx }: Write, operationId: number, counts: LarvalCount[]) {
  await trx.deleteFrom('larvalCounts').where('operationId', '=', operationId).execute();
  await insertMany(
    trx,
    'larvalCounts',
    counts.map((row) => ({ ...row, operationId })),
  );
}

export const larvalInspection: KindFor<typeof larvalInspectionsApi> = {
  kind: 'larvalInspection',
  input: larvalInspectionsApi.input,
  readDetails: readInspectionDetails,
  async prepare(write, input, { site }, before) {
    const { summary, columns } = await weigh(write, input, before);
    const store = storing(write.trx, 'larvalInspections', {
      ...pickFields(input, ['condition', 'actionTaken', ...FIGURES]),
      ...columns,
      sampleStatus: input.sampleCode ? (before?.sampleStatus ?? 'awaiting') : null,
    });
    const isUrgent = input.actionTaken === 'treatmentNeeded' || input.condition === 'entryDenied';
    return {
      summary,
      reinspectDays: isUrgent ? 1 : site?.inspectionDays,
      store: (id) => store(id).then(() => storeCounts(write, id, input.counts)),
    };
  },
  snapshot: (record) => ({
    ...pickFields(record, [...FIGURES, 'identifiedBy']),
    condition: WATER_CONDITION_LABELS[record.condition],
    actionTaken: ACTION_TAKEN_LABELS[record.actionTaken],
    counts: record.counts.map((row) => {
      const stages = STAGES.filter((stage) => row[stage] !== null);
      const figures = stages.map((stage) => `${STAGE_LABELS[stage]} ${row[stage]}`);
      return `${row.species ?? 'Unidentified'} (${figures.join(', ')})`;
    }),
  }),
};

/** The lab's work comes days after the field's, so an approved activity does not stop it. */
export async function identifySample(
  write: Write,
  id: number,
  { counts, version }: { counts: LarvalCount[]; version: number },
): Promise<LarvalInspection> {
  const { trx, actor } = write;
  await lockRows(trx, 'operations', [id]);
  const before = await readWhole(trx, larvalInspection, id);
  await checkVersion(trx, 'operation', before, version);
  enforce(before.deletedAt ? 'This operation was deleted.' : null);
  enforce(before.sampleStatus ? null : 'No sample was taken at this inspection.');
  if (counts.some(({ speciesId }) => speciesId === null))
    throw invalidField('counts', 'Please select a species in each row');
  const { summary, columns } = await weigh(write, { ...before, counts }, before);
  await trx
    .updateTable('larvalInspections')
    .set({ ...columns, sampleStatus: 'done', identifiedBy: actor.id })
    .where('operationId', '=', id)
    .execute();
  await storeCounts(write, id, counts);
  await restateOperation(write, before, summary);
  return operationAuditor(larvalInspection)(write, 'identified', before);
}
