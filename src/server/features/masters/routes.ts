import { sql } from 'kysely';
import type { Changes } from '../../../contract/core/changes';
import { DONE } from '../../../contract/core/fields';
import type { Master } from '../../../contract/masters';
import type { MasterValues } from '../../../contract/masters/declare';
import { allOf, compares, isOneOf } from '../../db/conditions';
import type { Tables } from '../../db/tables';
import { type Caller, type Endpoint, handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { fileEndpoints } from '../../http/upload-endpoints';
import { readHistory } from '../../records/audit';
import type { Write } from '../../records/write';
import { summaryOf } from '../forms/queries';
import {
  createRecord,
  deleteRecord,
  type RuledMaster,
  setRecordActive,
  updateRecord,
} from './operations';
import { readOptions } from '../../records/options';
import { readRecord, selectRecords, toRow } from './queries';

function passesFilters({ fields }: Master, filters: MasterValues) {
  const conditions = Object.entries(fields).flatMap(([key, { type }]) => {
    if (type === 'choice' || type === 'ref')
      return [isOneOf(key, filters[key] as unknown[] | undefined)];
    if (type === 'flag') return [compares(key, '=', filters[key])];
    return type === 'date'
      ? [compares(key, '>=', filters[`${key}From`]), compares(key, '<=', filters[`${key}To`])]
      : [];
  });
  return allOf(compares('active', '=', filters.active), ...conditions);
}

function fileFieldEndpoints(master: Master): Endpoint[] {
  if (!master.files) return [];
  const keys = Object.keys(master.fields).filter((key) => master.fields[key]?.type === 'file');
  return fileEndpoints(master.files, async ({ db }, id) => {
    const record = await readRecord(db, master, id);
    return keys.map((key) => record[key]);
  });
}

/** Every route of one master list. `afterwards` runs once a change has been committed. */
export function masterEndpoints(
  master: RuledMaster,
  afterwards?: (caller: Caller) => Promise<void>,
): Endpoint[] {
  async function change<T>(caller: Caller, work: (write: Write) => Promise<T>): Promise<T> {
    const result = await caller.write(work);
    await afterwards?.(caller);
    return result;
  }
  return [
    ...listEndpoints(master.list, {
      table: master.key as keyof Tables,
      isSmall: true,
      select: ({ db }, filters, settings) =>
        selectRecords(db, master)
          .where(passesFilters(master, filters))
          .where(master.isListed?.(settings) ?? sql<boolean>`true`),
      sortBy: { name: 'sortKey', acres: 'areaSquareMetres', answerSummary: 'storedAnswers' },
      toRow: (stored, settings) => ({
        ...toRow(master, stored),
        answerSummary: summaryOf(stored.storedAnswers as string, settings),
      }),
    }),
    handle(master.options, ({ db }) => readOptions(db, master.key, master.parent)),
    handle(master.get, ({ db, params }) => readRecord(db, master, params.id)),
    handle(master.history, ({ db, params }) => readHistory(db, master.key, params.id)),
    handle(master.create, (call) => change(call, (w) => createRecord(w, master, call.body))),
    handle(master.update, (call) =>
      change(call, (w) =>
        updateRecord(w, master, call.params.id, call.body as Changes<MasterValues>),
      ),
    ),
    handle(master.setActive, (call) =>
      change(call, (w) => setRecordActive(w, master, call.params.id, call.body)),
    ),
    handle(master.remove, async (call) => {
      await change(call, (w) => deleteRecord(w, master, call.params.id, call.query.version));
      return DONE;
    }),
    ...fileFieldEndpoints(master),
  ];
}
