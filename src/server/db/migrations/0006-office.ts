import type { Migration } from '../schema-terms';
import { listTerms, rowsOf } from './list-terms';

/** The federal holidays, each by a date on which it fell. */
const HOLIDAYS =
  rowsOf(`New Year's Day, 2020-01-01, observed; Martin Luther King Jr. Day, 2020-01-20, weekday;
  Presidents' Day, 2020-02-17, weekday; Memorial Day, 2020-05-25, lastWeekday; Juneteenth, 2021-06-19, observed;
  Independence Day, 2020-07-04, observed; Labor Day, 2020-09-07, weekday; Columbus Day, 2020-10-12, weekday;
  Veterans Day, 2020-11-11, observed; Thanksgiving Day, 2020-11-26, weekday; Christmas Day, 2020-12-25, observed`);

export const office: Migration = (t) => {
  const { list, text, word, whole, real, scaled, flag, day, ref, seed } = listTerms(t);
  const reads = (noun: string) => `create table ${noun}_reads (
    ${noun}_id integer not null references ${noun}s (id) on delete cascade,
    user_id integer not null references users (id),
    primary key (user_id, ${noun}_id)
  )`;
  return [
    list('departments', text('code', 'phone', 'email'), ref('head', 'users')),
    seed(
      'departments',
      'code',
      rowsOf('Administration, ADM; Field operations, OPS; Aerial operations, AIR; Laboratory, LAB'),
    ),
    'alter table users add column department_id integer references departments (id)',
    list('request_statuses', word('stage', 'colour'), whole('position'), text('public_label')),
    seed(
      'request_statuses',
      'stage, position, colour, public_label',
      rowsOf(`New, open, 10, #e67700, Received; Assigned, open, 20, #1864ab, A technician is assigned;
        In progress, open, 30, #5f3dc4, Being worked on; Review, review, 40, #0b7285, Being worked on;
        Closed, closed, 50, #495057, Finished`),
    ),
    list(
      'request_types',
      text('spanish_name', 'hint', 'hint_link'),
      whole('due_working_days'),
      flag('is_public', 'hint_replaces_form', 'alerts_supervisor'),
    ),
    seed('request_types', 'spanish_name, due_working_days, is_public, alerts_supervisor, hint', [
      ['Biting mosquitoes', 'Picaduras de mosquitos', 3, true, false, ''],
      ['Standing water', 'Agua estancada', 3, true, false, ''],
      ['Neglected pool', 'Piscina descuidada', 3, true, false, ''],
      ['Mosquitofish', 'Peces que comen larvas', 5, true, false, ''],
      [
        'Dead bird',
        'Ave muerta',
        1,
        true,
        false,
        'Do not touch the bird with bare hands. Your state may take these reports itself.',
      ],
      [
        'Spray exposure or dead bees',
        'Exposición a la fumigación o abejas muertas',
        0,
        true,
        true,
        'If anyone feels ill, call Poison Help at 1-800-222-1222.',
      ],
    ]),
    list('holidays', day('date'), word('repeats')),
    seed('holidays', 'date, repeats', HOLIDAYS),
    list(
      'announcements',
      text('message'),
      day('starts_on', 'ends_on'),
      ref('access_group', 'access_groups'),
      flag('is_urgent'),
    ),
    reads('announcement'),
    list('notification_types', word('colour'), flag('sends_mail')),
    seed('notification_types', 'colour, sends_mail', [
      ['General', '#1864ab', false],
      ['Safety', '#c92a2a', true],
      ['Weather', '#e67700', false],
      ['Training', '#2b8a3e', false],
    ]),
    list(
      'notifications',
      text('message'),
      ref('notification_type', 'notification_types'),
      ref('access_group', 'access_groups'),
      ref('user', 'users'),
      day('starts_on', 'ends_on'),
    ),
    reads('notification'),
    list(
      'aerial_price_schedules',
      word('kind', 'method'),
      day('effective_on', 'expires_on'),
      real('least_acres', 'most_acres'),
      scaled('acre_cents', 'minimum_cents'),
      ref('material', 'materials'),
    ),
    `create table forms (
      id ${t.id},
      version integer not null,
      source text not null,
      owner text not null,
      unique (source, owner)
    )`,
    `create table questions (
      form_id integer not null references forms (id) on delete cascade,
      key text not null,
      position integer,
      edition integer not null,
      ${[...text('label', 'display_type', 'help', 'option_source', 'link'), ...flag('mandatory', 'disabled'), ...word('parent_key', 'parent_answer')].join(', ')},
      choices ${t.json} not null,
      validators ${t.json} not null,
      renamed ${t.json} not null,
      primary key (form_id, key)
    )`,
    `create table mail (
      id ${t.id},
      recipient text not null,
      subject text not null,
      search_key text not null,
      text text not null,
      secret_link text,
      secret_user_id integer references users (id),
      status text not null check (status in ('queued', 'sent', 'failed')),
      attempts integer not null default 0,
      last_error text not null default '',
      created_at ${t.instant} not null,
      next_attempt_at ${t.instant} not null,
      sending_until ${t.instant},
      sent_at ${t.instant}
    )`,
    "create index mail_to_send on mail (next_attempt_at) where status = 'queued'",
  ];
};
