import { BILLING_LISTS } from './billing';
import type { MasterList } from './declare';
import { FLEET_LISTS } from './fleet';
import { GEOGRAPHY_LISTS } from './geography';
import { INVENTORY_LISTS } from './inventory';
import { LABORATORY_LISTS } from './laboratory';
import { OFFICE_LISTS } from './office';
import { REQUEST_LISTS } from './requests';
import { SITE_LISTS } from './sites';
import { SOURCE_REDUCTION_LISTS } from './source-reduction';
import { SURVEILLANCE_LISTS } from './surveillance';

export const MASTER_GROUPS = {
  Geography: GEOGRAPHY_LISTS,
  Sites: SITE_LISTS,
  Surveillance: SURVEILLANCE_LISTS,
  'Requests and treatment': REQUEST_LISTS,
  'Equipment and facilities': FLEET_LISTS,
  Inventory: INVENTORY_LISTS,
  Laboratory: LABORATORY_LISTS,
  'Fish and tires': SOURCE_REDUCTION_LISTS,
  Billing: BILLING_LISTS,
  Office: OFFICE_LISTS,
};

type KeysOf<Group> = Group extends unknown ? keyof Group : never;
/** Also the list's table, its entity and, in kebab case, its path. */
export type MasterKey = KeysOf<(typeof MASTER_GROUPS)[keyof typeof MASTER_GROUPS]>;

export const MASTER_LISTS = Object.assign({}, ...Object.values(MASTER_GROUPS)) as Record<
  MasterKey,
  MasterList
>;
export const MASTER_KEYS = Object.keys(MASTER_LISTS) as MasterKey[];
