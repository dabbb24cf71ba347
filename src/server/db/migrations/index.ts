import type { Migration } from '../schema-terms';
import { people } from './0001-people';
import { records } from './0002-records';
import { places } from './0003-places';
import { treatment } from './0004-treatment';

/** Forward only. A released migration never changes: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001-people': people,
  '0002-records': records,
  '0003-places': places,
  '0004-treatment': treatment,
};
