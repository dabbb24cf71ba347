import { z } from 'zod';
import { named, requiredText } from './core/fields';
import { defineRoute } from './core/route';

export const searchApi = {
  find: defineRoute({
    method: 'GET',
    path: '/search',
    summary: 'The first few records by this name or id, from each list that the caller may see',
    access: 'staff',
    query: z.object({ search: requiredText(200, 'Please enter something to find') }),
    response: z.array(named.extend({ list: z.string().describe("The list's path") })),
  }),
};
