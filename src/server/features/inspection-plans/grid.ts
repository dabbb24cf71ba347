import { sql } from 'kysely';
import { ENTRY_LABELS } from '../../../domain/rules/inspection-plans';
import { yesOrNo } from '../../../domain/text';
import { localDate } from '../../../domain/time';
import type { Cell } from '../../../formats/tables/table';
import type { Caller, Download } from '../../http/endpoint';
import { TABLE_MEDIA_TYPES, writeTable } from '../../http/table-task';
import { userName } from '../../records/names';
import { disclosed } from '../parcels/queries';
import { readSettings } from '../settings/queries';
import { readInspectionPlan } from './queries';

const monthFirst = (day: string | null) => day?.replace(/(....)-(..)-(..)/, '$2/$3/$1') ?? null;

/** A plan's parcels as a spreadsheet: a row for each visit, and one for a parcel without any. */
export async function gridFile({ db, compute }: Caller, planId: number): Promise<Download> {
  const [plan, settings] = [await readInspectionPlan(db, planId), await readSettings(db)];
  const visits = db
    .selectFrom('propertyAccesses')
    .innerJoin('operations', 'operations.id', 'operationId')
    .select(['inspectionParcelId', 'entry', 'reason', 'returnOn', 'comments', 'startedAt', 'day'])
    .select(userName('userId').as('employee'))
    .select(
      sql<string | null>`(select max(at) from audit_entries where entity = 'operation'
        and entity_id = operations.id and action = 'corrected')`.as('modifiedAt'),
    )
    .where('deletedAt', 'is', null);
  const stored = await db
    .selectFrom('inspectionParcels')
    .leftJoin(visits.as('visits'), 'inspectionParcelId', 'inspectionParcels.id')
    .selectAll()
    .where('planId', '=', planId)
    .orderBy('streetKey')
    .orderBy('inspectionParcels.id')
    .orderBy('startedAt')
    .execute();
  const dayOf = (instant: string | null) =>
    monthFirst(instant && localDate(instant, settings.TIME_ZONE));
  const rows = stored.map((one): Record<string, Cell> => {
    const { id, apn, owner, address, state, city, zip } = disclosed(one, settings);
    return {
      ID: id,
      'Parcel number': apn,
      ...(!settings.PARCEL_ANONYMOUS && { 'Primary owner': owner }),
      Address: address,
      State: state,
      City: city,
      'ZIP code': zip,
      Created: dayOf(plan.createdAt),
      Entry: one.entry && ENTRY_LABELS[one.entry],
      Reason: one.reason,
      Comments: one.comments,
      Return: one.entry && yesOrNo(one.returnOn !== null),
      'Date of return': monthFirst(one.returnOn),
      'Access added': monthFirst(one.day),
      'Access modified': dayOf(one.modifiedAt),
      Employee: one.employee,
    };
  });
  const table = {
    title: 'pip',
    caption: plan.name,
    columns: Object.keys(rows[0] ?? {}).map((label) => ({ label })),
    rows: rows.map((row) => Object.values(row)),
  };
  return {
    fileName: `Parcel inspection plan ${planId}.xlsx`,
    mediaType: TABLE_MEDIA_TYPES.xlsx,
    bytes: await compute(writeTable, { format: 'xlsx', table }),
  };
}
