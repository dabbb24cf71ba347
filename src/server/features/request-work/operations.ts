import type { OperationInput } from '../../../contract/operations';
import { homeInspectionsApi, responsesApi } from '../../../contract/request-work';
import { describeFindings, REMEDY_LABELS } from '../../../domain/rules/home-inspections';
import { insertMany } from '../../db/insert-many';
import { pickFields } from '../../records/audit';
import { invalidField } from '../../records/refusal';
import { nameIn } from '../../records/names';
import { checkPicked, readOptions } from '../../records/options';
import { storing } from '../operations/details';
import type { KindFor } from '../operations/kind';
import { readInspection } from './queries';

function checkHasRequest({ serviceRequestId }: OperationInput): void {
  if (serviceRequestId === null)
    throw invalidField('serviceRequestId', 'Please select a service request');
}

export const response: KindFor<typeof responsesApi> = {
  kind: 'requestResponse',
  input: responsesApi.input,
  readDetails: (db, id) =>
    db
      .selectFrom('requestResponses')
      .selectAll()
      .select(nameIn<string>('responseTypes', 'responseTypeId').as('responseType'))
      .where('operationId', '=', id)
      .executeTakeFirstOrThrow(),
  async prepare({ trx }, input, _, before) {
    const { responseTypeId: id, spokeToResident } = input;
    checkHasRequest(input);
    await checkPicked(trx, 'responseTypes', 'responseTypeId', [id], [before?.responseTypeId]);
    const [type] = await readOptions(trx, 'responseTypes', undefined, id);
    return {
      summary: `${type?.name}${spokeToResident ? '; spoke to the resident' : ''}`,
      store: storing(trx, 'requestResponses', { responseTypeId: id, spokeToResident }),
    };
  },
  snapshot: (record) => pickFields(record, ['responseType', 'spokeToResident']),
};

const PLAIN = ['spokeToResident', 'leftLeaflet', 'adults', 'advice'] as const;

export const homeInspection: KindFor<typeof homeInspectionsApi> = {
  kind: 'homeInspection',
  input: homeInspectionsApi.input,
  readDetails: readInspection,
  async prepare({ trx }, input, _, before) {
    const { findings } = input;
    checkHasRequest(input);
    const sourcesOf = (rows = findings) => rows.map((row) => row.breedingSourceId);
    await checkPicked(
      trx,
      'breedingSources',
      'findings',
      sourcesOf(),
      sourcesOf(before?.findings ?? []),
    );
    const over = findings.findIndex(({ found, breeding }) => breeding > found);
    if (over >= 0)
      throw invalidField(
        `findings.${over}.breeding`,
        'This may not be more than those that hold water',
      );
    return {
      summary: describeFindings(findings),
      async store(operationId) {
        await storing(trx, 'homeInspections', pickFields(input, PLAIN))(operationId);
        await trx.deleteFrom('homeFindings').where('operationId', '=', operationId).execute();
        await insertMany(
          trx,
          'homeFindings',
          findings.map((row) => ({ ...row, operationId })),
        );
      },
    };
  },
  snapshot: (record) => ({
    ...pickFields(record, PLAIN),
    findings: record.findings.map(
      (row) =>
        `${row.breedingSource}: ${row.breeding} of ${row.found}, ${REMEDY_LABELS[row.remedy]}`,
    ),
  }),
};
