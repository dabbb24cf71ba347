import { sql } from 'kysely';
import {
  larvalInspectionsApi,
  larvalList,
  larvalSamplesApi,
} from '../../../contract/larval-inspections';
import { isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { matchesOperationFilters, OPERATION_SORTS, toOperation } from '../operations/queries';
import { kindEndpoints } from '../operations/routes';
import { identifySample, larvalInspection } from './operations';
import { selectInspections } from './queries';

const hasSpecies = (ids: number[] | undefined) =>
  ids
    ? sql<boolean>`operations.id in
        (select operation_id from larval_counts where ${isOneOf('speciesId', ids)})`
    : sql<boolean>`true`;

export const larvalEndpoints = [
  ...listEndpoints(larvalList, {
    table: 'operations',
    select: ({ db }, filters) =>
      selectInspections(db)
        .where(matchesOperationFilters(filters))
        .where(isOneOf('condition', filters.conditions))
        .where(isOneOf('sampleStatus', filters.sampleStatuses))
        .where(hasSpecies(filters.speciesIds)),
    sortBy: { ...OPERATION_SORTS, breedingLevel: 'perDip' },
    filled: ['startedAt'],
    toRow: toOperation,
  }),
  ...kindEndpoints(larvalInspectionsApi, larvalInspection),
  handle(larvalSamplesApi.identify, ({ write, params, body }) =>
    write((w) => identifySample(w, params.id, body)),
  ),
];
