import { z } from 'zod';
import type { Right } from '../domain/rights';
import { toWords } from '../domain/text';
import type { Entity } from './core/entities';
import { activation, byId, id, name, option } from './core/fields';
import { defineKeptRecord } from './core/kept-record';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { answered, givenAnswers } from './forms';
import { columnsOf, filtersOf } from './masters/columns';
import type { MasterValues } from './masters/declare';
import { MASTER_KEYS, MASTER_LISTS, type MasterKey } from './masters/lists';
import { detailShape, inputShape, rowShape } from './masters/schemas';

const identity = z.object({
  id,
  version: id,
  name: z.string(),
  active: z.boolean(),
  answerSummary: z.string(),
});
export type MasterRow = z.output<typeof identity> & MasterValues;
export type MasterRecord = MasterRow & z.output<z.ZodObject<typeof answered>>;

const PEOPLE: Record<string, Entity> = { users: 'user', accessGroups: 'accessGroup' };

function defineMaster(key: MasterKey) {
  const declared = MASTER_LISTS[key];
  const { title, noun, module, fields, newestFirst } = declared;
  const path = `/${toWords(key).replaceAll(' ', '-')}`;
  const referred = Object.values(fields).flatMap((field) =>
    field.type === 'ref' ? [PEOPLE[field.list] ?? (field.list as Entity)] : [],
  );
  const [reads, writes] = [[key, ...referred], [key]];
  const can = (right: Right) => ({ module, right });
  const row = identity.extend(rowShape(fields));
  const record = row.extend({
    ...detailShape(fields),
    ...answered,
  }) as unknown as z.ZodType<MasterRecord>;
  const input: z.ZodObject<Record<string, z.ZodType>> = z.object({
    ...(!declared.nameOf && { name }),
    ...inputShape(fields),
    answers: givenAnswers,
  });
  const kept = defineKeptRecord({
    path,
    noun,
    module,
    entity: key,
    reads: [...reads, 'form'],
    writes,
    row: record,
    input,
  });
  const hasFiles = Object.values(fields).some(({ type }) => type === 'file');
  return {
    key,
    ...declared,
    list: defineList({
      path,
      title,
      module,
      reads,
      row,
      filters: filtersOf(declared),
      columns: columnsOf(declared),
      sort: newestFirst ?? 'name',
      order: newestFirst ? 'desc' : 'asc',
    }),
    options: defineRoute({
      method: 'GET',
      path: `${path}/options`,
      summary: `${title}, for a picker`,
      access: 'staff',
      response: z.array(option),
      reads: writes,
    }),
    ...kept,
    setActive: defineRoute({
      method: 'PUT',
      path: `${path}/:id/active`,
      params: byId,
      summary: `Deactivate one ${noun}, or bring it back`,
      access: can('status'),
      body: activation,
      response: record,
      writes,
    }),
    files: hasFiles && kept.files,
  };
}

export type Master = ReturnType<typeof defineMaster>;

/** Every master list, with its routes. */
export const MASTERS = Object.fromEntries(
  MASTER_KEYS.map((key) => [key, defineMaster(key)]),
) as Record<MasterKey, Master>;
