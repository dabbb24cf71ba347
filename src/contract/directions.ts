import { z } from 'zod';
import { ids, text } from './core/fields';
import { defineRoute } from './core/route';
import { delivery } from './mail';

export const MOST_DIRECTIONS = 200;

export const directionsInput = z.object({
  siteIds: ids
    .min(1, 'Please select a site')
    .max(MOST_DIRECTIONS, `Please send directions to at most ${MOST_DIRECTIONS} sites at a time`),
  userIds: ids.min(1, 'Please select at least one user').max(100),
  message: text(1000).default(''),
});
export type DirectionsInput = z.output<typeof directionsInput>;

export const directionsApi = {
  send: defineRoute({
    method: 'POST',
    path: '/sites/directions',
    summary: 'Mail directions to point sites, lines or blocks, one mail a user',
    access: { module: 'sites', right: 'list' },
    body: directionsInput,
    response: z.object({ delivery }),
    creates: true,
  }),
};
