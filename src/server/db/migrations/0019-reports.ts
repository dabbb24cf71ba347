import type { Migration } from '../schema-terms';

const READERS = [2, 3, 4, 5, 7, 12];
const rights = [
  ...READERS.flatMap((group) =>
    ['list', 'csv', 'pdf'].map((right) => `(${group}, 'reports', '${right}')`),
  ),
  ...[5, 7].map((group) => `(${group}, 'dashboards', 'list')`),
  ...[2, 12].map((group) => `(${group}, 'districtExport', 'csv')`),
];

export const reports: Migration = () => [
  'alter table zones add column county_id integer references counties (id)',
  `insert into access_group_rights values ${rights.join(', ')}`,
];
