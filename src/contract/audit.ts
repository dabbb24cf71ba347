import { z } from 'zod';
import { capitalised, nameSome, toWords } from '../domain/text';
import { ENTITIES, type Entity } from './core/entities';
import { commaList, dateText, id, idText, keyOf } from './core/fields';
import { type HistoryEntry, historyEntry } from './core/history';
import { defineList } from './core/list';

const entity = keyOf(ENTITIES);

const shown = (value: unknown) =>
  ([value].flat() as (string | number | null)[]).join(', ') || 'none';
const changeInWords = ({ field, before, after }: HistoryEntry['changes'][number]) =>
  field === 'geometry' ? 'shape changed' : `${toWords(field)}: ${shown(before)} to ${shown(after)}`;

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
    userName: {
      label: 'Who',
      value: (row) => row.userName ?? (row.entity === 'signIn' ? 'Unknown' : 'Not signed in'),
    },
    action: { label: 'Did', value: (row) => capitalised(toWords(row.action)) },
    entity: { label: 'Kind', value: (row) => ENTITIES[row.entity].label },
    entityId: { label: 'Record ID', value: (row) => row.entityId, optional: true },
    subject: { label: 'Record', value: (row) => row.subject || ENTITIES[row.entity].label },
    changes: {
      label: 'Fields',
      value: (row) =>
        nameSome(
          row.changes.map(({ field }) => toWords(field)),
          4,
        ),
    },
    values: {
      label: 'Before and after',
      value: (row) => row.changes.map(changeInWords).join('; '),
      optional: true,
    },
  },
  sort: 'at',
  order: 'desc',
});
