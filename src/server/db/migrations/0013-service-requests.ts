import type { Migration } from '../schema-terms';
import { listTerms, rowsOf } from './list-terms';

const ALL = 'list add edit delete csv pdf status';
const RIGHTS = {
  serviceRequests: {
    2: ALL,
    3: ALL,
    4: 'list csv pdf',
    5: 'list add edit csv pdf status',
    6: 'list add edit pdf',
    7: 'list',
    12: ALL,
  },
  abatementNotices: { 2: ALL, 3: ALL, 5: 'list csv pdf', 6: 'list', 12: ALL },
};

const rightRows = Object.entries(RIGHTS).flatMap(([module, groups]) =>
  Object.entries(groups).flatMap(([group, rights]) =>
    rights.split(' ').map((right) => `(${group}, '${module}', '${right}')`),
  ),
);

const STATUSES = rowsOf(`1, , Recibida; 2, assignment, Hay un técnico asignado;
  3, response, En curso; 4, , En curso; 5, , Terminada`);

const HINTS = {
  5: 'No toque el ave con las manos. Es posible que su estado reciba estos avisos directamente.',
  6: 'Si alguien se siente mal, llame a Poison Help al 1-800-222-1222.',
};

export const serviceRequests: Migration = (t) => {
  const { list, text, flag, day, ref, seed } = listTerms(t);
  const add = (table: string, columns: string[]) =>
    columns.map((column) => `alter table ${table} add column ${column}`);
  const ofRequest =
    'service_request_id integer not null references service_requests (id) on delete cascade';
  return [
    `insert into access_group_rights (access_group_id, module, right_name)
      select * from (values ${rightRows.join(', ')}) as granted
      where column1 in (select id from access_groups)`,
    ...add('request_statuses', ['reached_by text', ...text('spanish_label')]),
    ...STATUSES.map(
      ([id, event, label]) => `update request_statuses
        set reached_by = nullif('${event}', ''), spanish_label = '${label}' where id = ${id}`,
    ),
    ...add('request_types', text('spanish_hint')),
    ...Object.entries(HINTS).map(
      ([id, hint]) => `update request_types set spanish_hint = '${hint}' where id = ${id}`,
    ),
    ...add('questions', [
      ...text('spanish_label', 'spanish_help'),
      `spanish_choices ${t.json} not null default '[]'`,
    ]),
    list('request_outcomes', text('public_label', 'spanish_label')),
    seed(
      'request_outcomes',
      'public_label, spanish_label',
      rowsOf(`Treated, We found mosquitoes and treated them, Encontramos mosquitos y los tratamos;
        Source removed, The standing water was removed, Se eliminó el agua estancada;
        Nothing found, We inspected and found no breeding, Inspeccionamos y no encontramos criaderos;
        Fish delivered, Mosquitofish were delivered, Se entregaron los peces;
        Advice given, We gave advice, Le dimos orientación;
        No access, We could not get onto the property, No pudimos entrar en la propiedad;
        Referred, We passed it to another agency, La remitimos a otra agencia`),
    ),
    `create table service_requests (
      id ${t.id},
      version integer not null default 1,
      name text not null,
      search_key text not null,
      sort_key ${t.sortKey} not null,
      stage text not null
        check (stage in ('pending', 'ignored', 'merged', 'open', 'review', 'closed')),
      source text not null check (source in ('web', 'phone', 'email', 'letter', 'visit', 'staff')),
      priority text not null check (priority in ('low', 'normal', 'high')),
      language text not null check (language in ('en', 'es')),
      received_at ${t.instant} not null,
      primary_type_id integer not null references request_types (id),
      answers ${t.json} not null default '[]',
      ${text('description', 'address', 'apn', 'access_notes', 'office_notes', 'ignored_because').join(', ')},
      ${text('caller_name', 'caller_phone', 'caller_email', 'caller_address').join(', ')},
      ${flag('is_anonymous', 'may_enter', 'has_dog', 'is_urgent').join(', ')},
      longitude ${t.real},
      latitude ${t.real},
      zone_id integer references zones (id) on delete set null,
      sub_zone_id integer references zones (id) on delete set null,
      ${[
        ...ref('site', 'sites'),
        ...ref('status', 'request_statuses'),
        ...ref('outcome', 'request_outcomes'),
        ...ref('assignee', 'users'),
        ...ref('reviewer', 'users'),
        ...ref('merged_into', 'service_requests'),
        ...day('reinspect_on'),
      ].join(', ')},
      due_on date not null,
      appointment_at ${t.instant},
      first_response_at ${t.instant},
      closed_at ${t.instant},
      status_token text not null unique,
      intake_key text unique,
      created_at ${t.instant} not null,
      created_by integer references users (id),
      check ((status_id is null) = (stage in ('pending', 'ignored', 'merged'))),
      check ((longitude is null) = (latitude is null))
    )`,
    ...Object.entries({
      time: 'received_at, id',
      stage: 'stage, due_on',
      address: 'sort_key, id',
      place: 'latitude, longitude',
      phone: 'caller_phone',
      email: 'caller_email',
      site: 'site_id',
      merge: 'merged_into_id',
    }).map(([by, on]) => `create index service_requests_by_${by} on service_requests (${on})`),
    ...t.searchIndex('service_requests'),
    `create table requested_types (
      ${ofRequest},
      request_type_id integer not null references request_types (id),
      primary key (service_request_id, request_type_id)
    )`,
    `create table request_photos (
      id ${t.id},
      ${ofRequest},
      sha256 text not null,
      format text not null check (format in ('png', 'jpeg')),
      created_at ${t.instant} not null,
      unique (service_request_id, sha256)
    )`,
    `create table request_replies (
      id ${t.id},
      service_request_id integer not null references service_requests (id),
      text text not null,
      mailed_to text not null,
      created_at ${t.instant} not null,
      created_by integer not null references users (id)
    )`,
    'create index request_replies_by_request on request_replies (service_request_id)',
    ...add('mail', ['attachment_name text', 'attachment_sha256 text']),
    ...add('addresses', [
      'service_request_id integer references service_requests (id) on delete cascade',
    ]),
    'create index addresses_by_request on addresses (service_request_id) where service_request_id is not null',
  ];
};
