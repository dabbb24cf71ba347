import type { Migration } from '../schema-terms';
import { ALL, grant } from './grants';
import { listTerms, rowsOf } from './list-terms';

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

const STATUSES = rowsOf(`1, , Recibida; 2, assignment, Hay un técnico asignado;
  3, response, En curso; 4, , En curso; 5, , Terminada`);

const HINTS = {
  5: 'No toque el ave con las manos. Es posible que su estado reciba estos avisos directamente.',
  6: 'Si alguien se siente mal, llame a Poison Help al 1-800-222-1222.',
};

const RESPONSES = rowsOf(`Breeding found, Larvae or pupae were found on or near the property;
  No breeding found, The property and its surroundings were inspected;
  Source removed, The water was emptied or drained; Nobody home, A door hanger was left;
  Entry refused, The occupant would not allow an inspection; Advised by phone, No visit was made`);

const SOURCES: [string, string][] = [
  ['Buckets and tubs', 'Empty and scrub them once a week, or store them upside down.'],
  ['Plant saucers and pots', 'Tip out the saucers once a week.'],
  ['Bromeliads', 'Flush the leaves with a hose once a week.'],
  ['Bird bath or pet dish', 'Change the water at least once a week.'],
  ['Tires', 'Store them under cover, or take them for recycling.'],
  ['Gutters and drains', 'Clear them so that water runs off.'],
  ['Rain barrel', 'Cover every opening with a fine screen.'],
  ['Tarp or boat', 'Pull covers tight, and leave drain plugs out.'],
  ['Pool or spa', 'Keep it filtered and chlorinated, or drain it fully.'],
  ['Ornamental pond', 'Keep the water moving, or ask us for mosquitofish.'],
];

const letter = (...paragraphs: string[]) =>
  ['Dear {recipient},', ...paragraphs, 'Sincerely,', '{sender}\n{district}'].join('\n\n');

const TEMPLATES: [string, string, number, string, string][] = [
  [
    'First notice',
    'first',
    10,
    'Notice of mosquito breeding',
    letter(
      'Our staff have found conditions that breed mosquitoes at {property}:',
      '{findings}',
      'Mosquitoes can carry diseases such as West Nile virus, and can grow from egg to adult in a week. Please remove or treat the standing water by {deadline}. We will then inspect again.',
      'Call us if you would like advice or help.',
    ),
  ],
  [
    'Second notice',
    'second',
    5,
    'Second notice of mosquito breeding',
    letter(
      'We wrote to you on {earlier} about mosquito breeding at {property}. It has not been put right:',
      '{findings}',
      'Please correct it by {deadline}, or call us before then to agree on a plan. Otherwise the district may take further steps.',
    ),
  ],
  [
    'Special notice',
    'special',
    3,
    'Notice to abate mosquito breeding',
    letter(
      'The district has found these conditions at {property}, and they need your immediate attention:',
      '{findings}',
      'You must correct them by {deadline}. If you do not, the district may take the steps that the law allows it to protect public health. Call us at once if you dispute these findings.',
    ),
  ],
];

export const serviceRequests: Migration = (t) => {
  const { list, text, flag, day, ref, seed } = listTerms(t);
  const add = (table: string, columns: string[]) =>
    columns.map((column) => `alter table ${table} add column ${column}`);
  const ofOperation = 'operation_id integer primary key references operations (id)';
  const ofRequest =
    'service_request_id integer not null references service_requests (id) on delete cascade';
  return [
    grant(RIGHTS),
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
      former_number text not null default '',
      created_at ${t.instant} not null,
      created_by integer references users (id),
      check ((status_id is null) = (stage in ('pending', 'ignored', 'merged'))),
      check ((longitude is null) = (latitude is null))
    )`,
    ...Object.entries({
      time: 'received_at, id, stage',
      assignee: 'assignee_id, received_at, id, stage',
      stage: 'stage, due_on',
      address: 'sort_key, id',
      place: 'latitude, longitude',
      phone: 'caller_phone',
      email: 'caller_email',
      site: 'site_id',
      merge: 'merged_into_id',
    }).map(([by, on]) => `create index service_requests_by_${by} on service_requests (${on})`),
    ...t.searchIndex('service_requests'),
    `create table service_request_types (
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
    ...add('operations', ref('service_request', 'service_requests')),
    `create index operations_by_request on operations (service_request_id)
      where service_request_id is not null`,
    list('response_types', text('description')),
    seed('response_types', 'description', RESPONSES),
    `create table request_responses (
      ${ofOperation},
      response_type_id integer not null references response_types (id),
      spoke_to_resident boolean not null
    )`,
    list('breeding_sources', text('advice')),
    seed('breeding_sources', 'advice', SOURCES),
    `create table home_inspections (
      ${ofOperation},
      ${[...flag('spoke_to_resident', 'left_leaflet'), ...text('advice')].join(', ')},
      adults text not null check (adults in ('none', 'few', 'many'))
    )`,
    `create table home_findings (
      id ${t.id},
      operation_id integer not null references home_inspections (operation_id),
      breeding_source_id integer not null references breeding_sources (id),
      found integer not null check (found > 0),
      breeding integer not null check (breeding between 0 and found),
      remedy text not null
    )`,
    'create index home_findings_by_operation on home_findings (operation_id)',
    list('notice_templates', text('kind', 'heading', 'body'), ['comply_days integer']),
    seed('notice_templates', 'kind, comply_days, heading, body', TEMPLATES),
    `create table abatement_notices (
      ${ofOperation},
      notice_kind text not null check (notice_kind in ('first', 'second', 'special')),
      notice_template_id integer not null references notice_templates (id),
      ${text('recipient', 'mailing_address', 'property', 'apn', 'findings').join(', ')},
      ${text('served', 'copy_to', 'heading', 'body', 'sha256').join(', ')},
      comply_by date not null
    )`,
    ...t.appendOnly('abatement_notices'),
    ...add('mail', ['attachment_name text', 'attachment_sha256 text']),
    ...add('addresses', [
      'service_request_id integer references service_requests (id) on delete cascade',
    ]),
    'create index addresses_by_request on addresses (service_request_id) where service_request_id is not null',
  ];
};
