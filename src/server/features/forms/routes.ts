import { sql } from 'kysely';
import { FORM_SOURCE_LABELS, formsApi, type FormSource } from '../../../contract/forms';
import { handle } from '../../http/endpoint';
import { saveForm } from './operations';
import { answersOf, answersToStore, ownersIn, readForm, readRequestCards } from './queries';

export const formEndpoints = [
  handle(formsApi.owners, async ({ db }) => {
    const counts = await db
      .selectFrom('forms')
      .select([
        'source',
        'owner',
        sql<number>`(select count(position) from questions where form_id = forms.id)`.as('count'),
      ])
      .execute();
    const owners = await Promise.all(
      (Object.keys(FORM_SOURCE_LABELS) as FormSource[]).map((source) => ownersIn(db, source)),
    );
    return owners.flat().map((item) => ({
      ...item,
      count:
        counts.find(({ source, owner }) => source === item.source && owner === item.owner)?.count ??
        0,
    }));
  }),
  handle(formsApi.requestCards, ({ db }) => readRequestCards(db)),
  handle(formsApi.get, ({ db, params }) => readForm(db, params)),
  handle(formsApi.update, ({ write, params, body }) => write((w) => saveForm(w, params, body))),
  handle(formsApi.check, async ({ db, params, body }) => {
    await readForm(db, params);
    return answersOf(db, [params], await answersToStore(db, [params], body.answers));
  }),
];
