import { sql } from 'kysely';
import { treatmentChoicesApi, treatmentList, treatmentsApi } from '../../../contract/treatments';
import { compares, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { matchesOperationFilters, OPERATION_SORTS } from '../operations/queries';
import { kindEndpoints } from '../operations/routes';
import { treatment } from './operations';
import { HAS_WARNINGS, readTreatmentChoices, selectTreatments, toTreatmentRow } from './queries';

const usesMaterials = (ids: number[] | undefined) =>
  ids
    ? sql<boolean>`operations.id in
        (select operation_id from treatment_products where ${isOneOf('materialId', ids)})`
    : sql<boolean>`true`;

export const treatmentEndpoints = [
  ...listEndpoints(treatmentList, {
    table: 'operations',
    select: ({ db }, filters) =>
      selectTreatments(db)
        .where(matchesOperationFilters(filters))
        .where(compares('treatments.planId', '=', filters.planId))
        .where(isOneOf('treatmentKind', filters.treatmentKinds))
        .where(isOneOf('method', filters.methods))
        .where(compares(HAS_WARNINGS, '=', filters.hasWarnings))
        .where(usesMaterials(filters.materialIds)),
    sortBy: { ...OPERATION_SORTS, acres: 'treatments.acres', warnings: 'hasWarnings' },
    filled: ['startedAt'],
    toRow: toTreatmentRow,
  }),
  handle(treatmentChoicesApi.get, ({ db, actor }) => readTreatmentChoices(db, actor.id)),
  ...kindEndpoints(treatmentsApi, treatment),
];
