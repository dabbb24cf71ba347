import { z } from 'zod';
import { HOUR_TYPE_LABELS } from '../domain/rules/activities';
import { byId, givenInstant, id, instant, keyOf, notes, pick } from './core/fields';
import { defineRoute } from './core/route';

const hourType = keyOf(HOUR_TYPE_LABELS);

const activity = z.object({
  id,
  version: id,
  actionTypeId: id,
  actionType: z.string(),
  hourType,
  notes: z.string(),
  startedAt: instant,
  endedAt: instant.nullable(),
});
export type Activity = z.output<typeof activity>;

export const activityInput = z.object({
  actionTypeId: pick('Please select an action type'),
  hourType: hourType.default('regular'),
  notes,
  startedAt: givenInstant.nullable().default(null).describe('Now, if null'),
  closesId: id.nullable().default(null).describe('The running activity, closed in the same step'),
});
export type ActivityInput = z.output<typeof activityInput>;

export const activitiesApi = {
  current: defineRoute({
    method: 'GET',
    path: '/activities/current',
    summary: "The caller's running activity, if any",
    access: { module: 'activities', right: 'list' },
    response: activity.nullable(),
    reads: ['activity'],
  }),
  start: defineRoute({
    method: 'POST',
    path: '/activities',
    summary: 'Start an activity, or another in place of the running one',
    access: { module: 'activities', right: 'add' },
    body: activityInput,
    response: activity,
    creates: true,
    writes: ['activity'],
  }),
  close: defineRoute({
    method: 'POST',
    path: '/activities/:id/close',
    summary: "Close the caller's running activity",
    access: { module: 'activities', right: 'add' },
    params: byId,
    response: activity,
    writes: ['activity'],
  }),
};
