import type { Migration } from '../schema-terms';
import { grant, READ } from './grants';

const RIGHTS = {
  reports: { 2: READ, 3: READ, 4: READ, 5: READ, 7: READ, 12: READ },
  dashboards: { 5: 'list', 7: 'list' },
  districtExport: { 2: 'csv', 12: 'csv' },
};

export const reports: Migration = () => [
  'alter table zones add column county_id integer references counties (id)',
  grant(RIGHTS),
];
