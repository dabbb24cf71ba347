import type { Migration } from '../schema-terms';
import { ALL, grant } from './grants';
import { commonColumns } from './list-terms';

const KEEP = 'list add edit csv pdf status';
const RIGHTS = { noSpray: { 2: ALL, 3: ALL, 4: KEEP, 5: KEEP, 6: 'list', 7: 'list', 12: ALL } };

export const spraySafety: Migration = (t) => {
  const { spatial, authored, searchable: named } = commonColumns(t);
  return [
    grant(RIGHTS),
    `create table no_spray_entries (
      id ${t.id},
      version integer not null default 1,
      ${named},
      kind text not null check (kind in
        ('apiary', 'organicFarm', 'sensitiveResident', 'school', 'habitat')),
      status text not null check (status in ('pending', 'confirmed', 'declined', 'withdrawn')),
      status_reason text not null default '',
      do_not_spray boolean not null,
      notify boolean not null,
      do_not_enter boolean not null,
      is_courtesy boolean not null,
      adulticide_only boolean not null,
      buffer_feet ${t.real} not null check (buffer_feet >= 0),
      notice_feet ${t.real},
      notice_hours integer,
      address text not null,
      apn text not null,
      contact_name text not null,
      email text not null,
      phone text not null,
      language text not null,
      effective_on date not null,
      expires_on date check (expires_on >= effective_on),
      warning text not null,
      notes text not null,
      intake_key text unique,
      ${spatial},
      created_at ${t.instant} not null,
      created_by integer references users (id)
    )`,
    ...t.spatialIndex('no_spray_entries'),
    ...t.searchIndex('no_spray_entries'),
    `create table health_emergencies (
      id ${t.id},
      version integer not null default 1,
      ${named},
      authority text not null,
      area_name text not null,
      starts_on date not null,
      expires_on date not null check (expires_on >= starts_on),
      notice_hours integer not null,
      suspends_opt_outs boolean not null,
      ended_at ${t.instant},
      ${spatial},
      ${authored}
    )`,
    `create table spray_checks (
      id ${t.id},
      plan_id integer not null references plans (id) on delete cascade,
      outcome text not null check (outcome in ('passed', 'stopped', 'overridden')),
      postponements integer not null,
      basis ${t.json} not null,
      subject ${t.json} not null,
      weather ${t.json},
      lines ${t.json} not null,
      override_reason text not null default '',
      overridden_at ${t.instant},
      overridden_by integer references users (id),
      ${authored}
    )`,
    'create index spray_checks_by_plan on spray_checks (plan_id, id)',
    `create table spray_notices (
      id ${t.id},
      plan_id integer not null references plans (id),
      scheduled_at ${t.instant} not null,
      basis text not null,
      ground ${t.bytes} not null,
      routes ${t.json} not null,
      ${authored}
    )`,
    'create index spray_notices_by_plan on spray_notices (plan_id)',
    `create table spray_notice_recipients (
      id ${t.id},
      notice_id integer not null references spray_notices (id),
      entry_id integer not null references no_spray_entries (id),
      name text not null,
      contact_name text not null,
      email text not null,
      phone text not null,
      distance_feet ${t.real} not null,
      notice_hours integer not null,
      is_suspended boolean not null,
      text text not null,
      mail_id integer references mail (id)
    )`,
    'create index spray_notice_recipients_by_notice on spray_notice_recipients (notice_id)',
    'create index spray_notice_recipients_by_mail on spray_notice_recipients (mail_id)',
    `create table spray_notice_calls (
      id ${t.id},
      recipient_id integer not null references spray_notice_recipients (id),
      outcome text not null check (outcome in ('reached', 'message', 'inPerson', 'noAnswer')),
      ${authored}
    )`,
    'create index spray_notice_calls_by_recipient on spray_notice_calls (recipient_id)',
    'alter table export_plans add column check_id integer references spray_checks (id)',
    `create table export_no_spray_entries (
      export_id integer not null references exports (id),
      entry_id integer not null references no_spray_entries (id),
      buffer_feet ${t.real} not null,
      primary key (export_id, entry_id)
    )`,
    `create table stale_marks (
      plan_id integer not null references plans (id),
      export_id integer not null references exports (id),
      entry_id integer not null references no_spray_entries (id),
      marked_at ${t.instant} not null,
      primary key (plan_id, export_id, entry_id)
    )`,
  ];
};
