import { z } from 'zod';
import { ENTITIES } from './core/entities';
import { id, keyOf } from './core/fields';
import { defineRoute } from './core/route';

export const change = z.object({ number: z.int(), entity: keyOf(ENTITIES), id: id.nullable() });
export type Change = z.output<typeof change>;

export const systemApi = {
  health: defineRoute({
    method: 'GET',
    path: '/health',
    summary: 'Whether the server and its database answer',
    access: 'public',
    response: z.object({ status: z.literal('ok'), version: z.string() }),
  }),
  openApi: defineRoute({
    method: 'GET',
    path: '/openapi.json',
    summary: 'This document',
    access: 'public',
    response: z.unknown(),
  }),
  changes: defineRoute({
    method: 'GET',
    path: '/changes',
    summary: 'Server-sent events that name each change, in commit order, without its contents',
    access: 'staff',
    query: z.object({
      since: z.coerce
        .number()
        .int()
        .min(0)
        .max(2 ** 31 - 1)
        .optional(),
    }),
    response: 'events',
  }),
  task: defineRoute({
    method: 'GET',
    path: '/tasks/:name',
    summary: 'The progress of a call that was sent with this Dipper-Task header',
    access: 'staff',
    params: z.object({ name: z.string().max(100) }),
    response: z.object({ stage: z.string(), fraction: z.number() }).nullable(),
  }),
};
