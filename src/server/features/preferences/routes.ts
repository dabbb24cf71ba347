import { preferencesApi } from '../../../contract/preferences';
import { handle } from '../../http/endpoint';
import { readPreferences } from './queries';

export const preferenceEndpoints = [
  // Preferences are nobody else's business, so they are neither versioned nor audited.
  handle(preferencesApi.update, ({ write, body }) =>
    write(async ({ trx, actor }) => {
      for (const [name, given] of Object.entries(body)) {
        const value = JSON.stringify(given);
        await trx
          .insertInto('userPreferences')
          .values({ userId: actor.id, name, value })
          .onConflict((conflict) => conflict.columns(['userId', 'name']).doUpdateSet({ value }))
          .execute();
      }
      return readPreferences(trx, actor.id);
    }),
  ),
];
