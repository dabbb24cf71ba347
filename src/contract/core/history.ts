import { z } from 'zod';
import type { Module } from '../../domain/rights';
import type { Entity } from './entities';
import { byId, id, instant } from './fields';
import { defineRoute } from './route';

export const historyEntry = z.object({
  id,
  at: instant,
  userName: z.string().nullable(),
  action: z.string(),
  changes: z.array(z.object({ field: z.string(), before: z.unknown(), after: z.unknown() })),
});
export type HistoryEntry = z.output<typeof historyEntry>;

export function defineHistory(path: string, module: Module, entity: Entity) {
  return defineRoute({
    method: 'GET',
    path: `${path}/:id/history`,
    summary: 'Who changed this record, when and how, newest first',
    access: { module, right: 'list' },
    params: byId,
    response: z.array(historyEntry),
    reads: [entity],
  });
}
export type HistoryRoute = ReturnType<typeof defineHistory>;
