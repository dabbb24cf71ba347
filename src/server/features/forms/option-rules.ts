import { quoted } from '../../../domain/text';
import { type Db, untyped } from '../../db/tables';
import { Refusal } from '../../records/refusal';
import type { MasterRules } from '../masters/operations';
import { withRenames } from './operations';

type Source = 'siteProperties' | 'siteTypes';

const followersOf = (db: Db, source: Source, answer: string) =>
  db
    .selectFrom('questions as child')
    .innerJoin('questions as parent', 'parent.key', 'child.parentKey')
    .select(['child.key', 'child.label', 'child.position'])
    .where('parent.optionSource', '=', source)
    .where('child.parentAnswer', '=', answer)
    .execute();

/** Questions take their options from this list by name, so they follow when a name changes. */
export const optionRules = (source: Source): MasterRules => ({
  async changed({ trx, changes }, { before, after }) {
    if (!before || before.name === after?.name) return;
    const namesake = await untyped(trx)
      .selectFrom(source)
      .select('id')
      .where('name', '=', before.name)
      .executeTakeFirst();
    if (namesake) return;
    const followers = await followersOf(trx, source, before.name);
    if (!after) {
      const asked = followers.find(({ position }) => position !== null);
      if (asked)
        throw new Refusal(
          'blocked',
          `${quoted(before.name)} leads to the question ${quoted(asked.label)}. Deactivate it instead.`,
        );
      return;
    }
    for (const { key } of followers)
      await trx
        .updateTable('questions')
        .set({ parentAnswer: after.name })
        .where('key', '=', key)
        .execute();
    for (const { key, renamed } of await trx
      .selectFrom('questions')
      .select(['key', 'renamed'])
      .where('optionSource', '=', source)
      .execute())
      await trx
        .updateTable('questions')
        .set({ renamed: withRenames(renamed, [[before.name, after.name]]) })
        .where('key', '=', key)
        .execute();
    changes.push({ entity: 'form', entityId: null });
  },
});
