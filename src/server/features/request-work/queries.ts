import type { Db } from '../../db/tables';

export async function readInspection(db: Db, id: number) {
  const inspections = db.selectFrom('homeInspections').selectAll();
  const findings = db
    .selectFrom('homeFindings')
    .innerJoin('breedingSources', 'breedingSources.id', 'breedingSourceId')
    .select(['breedingSourceId', 'name as breedingSource', 'advice', 'found', 'breeding', 'remedy'])
    .orderBy('homeFindings.id');
  return {
    ...(await inspections.where('operationId', '=', id).executeTakeFirstOrThrow()),
    findings: await findings.where('operationId', '=', id).execute(),
  };
}
