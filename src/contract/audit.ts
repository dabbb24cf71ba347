import { z } from 'zod';
import { capitalised, nameSome, toWords } from '../domain/text';
import { ENTITIES, type Entity } from './core/entities';
import { commaList, dateText, id, idText, keyOf } from './core/fields';
import { historyEntry } from './core/history';
import { defineList } from './core/list';

const entity = keyOf(ENTITIES);

export const auditList = defineList({
  path: '/audit-entries',
  title: 'Audit log',
  module: 'audit',
  reads: Object.keys(ENTITIES) as Entity[],
  row: historyEntry.extend({ entity, entityId: id.nullable(), subject: z.string() }),
  filters: {
    userIds: commaList(idText).optional(),
    entities: commaList(entity).optional(),
    entityId: idText.optional(),
    from: dateText.optional(),
    to: dateText.optional(),
  },
  columns: {
    at: { label: 'When', value: (row) => row.at, time: 'dateTime' },
    userName: { label: 'Who', value: (row) => row.userName ?? 'Set-up or command line' },
    action: { label: 'Did', value: (row) => capitalised(toWords(row.action)) },
    entity: { label: 'Kind', value: (row) => ENTITIES[row.entity].label },
    entityId: { label: 'Record ID', value: (row) => row.entityId, optional: true },
    subject: { label: 'Record', value: (row) => row.subject },
    changes: {
      label: 'Fields',
      value: (row) =>
        nameSome(
          row.changes.map(({ field }) => toWords(field)),
          4,
        ),
    },
  },
  sort: 'at',
  order: 'desc',
});
