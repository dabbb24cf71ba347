import { sql } from 'kysely';
import { at } from '../../../domain/arrays';
import { insertMany, insertReturningIds } from '../../db/insert-many';
import type { Db } from '../../db/tables';
import type { Write } from '../../records/write';
import { setRequestAddress } from '../addresses/operations';
import { columnMaker, type Fields, type NewRequest, newToken, positionOf } from './columns';

/** A request from another system. It is stored as it stood there, and nobody is mailed. */
interface EarlierRequest {
  fields: Fields;
  day: string;
  /** Its number in that system, which a resident may still quote. */
  formerNumber: string;
  state: Pick<
    NewRequest,
    'stage' | 'statusId' | 'source' | 'receivedAt' | 'firstResponseAt' | 'closedAt' | 'outcomeId'
  > & { dueOn?: string };
}

async function columnsOf(db: Db, requests: EarlierRequest[]) {
  const days = requests.map(({ day }) => day).sort();
  const make = await columnMaker(db, at(days, 0), days.at(-1));
  return requests.map(({ fields, day, formerNumber, state }) => ({
    ...make(fields, day, formerNumber),
    ...state,
    formerNumber,
  }));
}

async function saveParts(write: Write, ids: number[], rows: Awaited<ReturnType<typeof columnsOf>>) {
  const types = rows.map((row, index) => ({
    serviceRequestId: at(ids, index),
    requestTypeId: row.primaryTypeId,
  }));
  await insertMany(write.trx, 'serviceRequestTypes', types);
  for (const [index, row] of rows.entries())
    await setRequestAddress(write, at(ids, index), row.address, positionOf(row));
}

export async function insertEarlierRequests(
  write: Write,
  requests: EarlierRequest[],
): Promise<number[]> {
  const { trx, now, actor } = write;
  const rows = await columnsOf(trx, requests);
  const whole = rows.map((row) => ({
    ...row,
    statusToken: newToken(),
    createdAt: now,
    createdBy: actor.id,
  }));
  const ids = await insertReturningIds(trx, 'serviceRequests', whole);
  await saveParts(write, ids, rows);
  return ids;
}

export async function replaceEarlierRequest(
  write: Write,
  id: number,
  request: EarlierRequest,
): Promise<void> {
  const { trx } = write;
  const rows = await columnsOf(trx, [request]);
  await trx
    .updateTable('serviceRequests')
    .set({ ...at(rows, 0), version: sql`version + 1` })
    .where('id', '=', id)
    .execute();
  await trx.deleteFrom('serviceRequestTypes').where('serviceRequestId', '=', id).execute();
  await saveParts(write, [id], rows);
}
