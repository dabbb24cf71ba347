import type { Migration } from '../schema-terms';

/** For what a large district's staff ask for all day. */
export const everydayIndexes: Migration = () => [
  'create index sites_due_by_zone on sites ((coalesce(sub_zone_id, zone_id)), next_due_on) where next_due_on is not null',
  'create index sites_due_by_technician on sites (technician_id, next_due_on) where technician_id is not null',
  'drop index service_requests_by_time',
  'create index service_requests_by_time on service_requests (received_at, id, stage)',
  'create index service_requests_by_assignee on service_requests (assignee_id, received_at, id, stage)',
];
