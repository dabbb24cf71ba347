import { MASTERS } from '../../../contract/masters';
import type { MasterValues } from '../../../contract/masters/declare';
import type { MasterKey } from '../../../contract/masters/lists';
import { capitalised, quoted, searchKey } from '../../../domain/text';
import { type Db, untyped } from '../../db/tables';
import { addMasterRecord } from '../master-data';
import type { Additions, Ref } from './additions';
import { refuse } from './row-problem';

export const NOT_RECORDED = 'Not recorded';
export const TRAP_SITE_TYPE = 'Trap site';
/** These are Dipper's words and not the file's, so whoever may import may bring them about. */
const OWN_ENTRIES = [NOT_RECORDED, TRAP_SITE_TYPE];

/** Besides its name, an entry answers to these. */
const OTHER_NAMES = [
  'shortName',
  'acronym',
  'code',
  'symbol',
  'username',
  'commonName',
  'epaNumber',
];

const keyOf = (text: string) => searchKey(text).replaceAll(' ', '') || text;
/** “GRAVID” is the gravid trap, and “gallons” are the gallon. */
const looseKeyOf = (text: string) => keyOf(text).replace(/(trap|virus|s)$/, '');

/** What a new entry must have that a file does not say. */
const STARTERS: Partial<Record<string, (name: string) => MasterValues>> = {
  species: (given) => {
    const name = given === given.toUpperCase() ? capitalised(given.toLowerCase()) : given;
    return { name, shortName: name, kind: 'mosquito' };
  },
  trapTypes: (name) => ({ acronym: keyOf(name).toUpperCase() }),
  pathogens: (name) => ({ acronym: keyOf(name).toUpperCase() }),
  testingMethods: () => ({ sensitivityRank: 0 }),
  requestTypes: () => ({ dueWorkingDays: 3 }),
};

interface Options {
  /** Only entries with these values match, and a new one gets them. */
  within?: Record<string, string | Ref>;
  /** For a new entry. It is asked only when one is needed. */
  starter?: () => MasterValues;
}

export interface PickList {
  find: (text: string, within?: Options['within']) => (Ref & { values: MasterValues }) | undefined;
  /** Finds an entry, or else has it made. */
  pick: (field: string, text: string, options?: Options) => Ref & { values: MasterValues };
  maybe: (field: string, text: string | null, options?: Options) => Ref | null;
}
export type Picker = (list: string) => Promise<PickList>;

const isRef = (value: unknown): value is Ref => typeof value === 'object' && value !== null;
const mapRefs = (values: MasterValues, idOf: (ref: Ref) => number) =>
  Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, isRef(value) ? idOf(value) : value]),
  );

export function pickerOf(db: Db, additions: Additions): Picker {
  const lists = new Map<string, Promise<PickList>>();

  async function open(list: string): Promise<PickList> {
    const master = list in MASTERS ? MASTERS[list as MasterKey] : undefined;
    const stored = await untyped(db)
      .selectFrom(list)
      .selectAll()
      .orderBy('active', 'desc')
      .orderBy('id')
      .execute();
    const entries: (Ref & { values: MasterValues })[] = stored.map((values) => ({
      id: values.id as number,
      name: values.name as string,
      values,
    }));
    const matches = new Map<string, typeof entries>();

    const find: PickList['find'] = (text, within = {}) => {
      const named = matches.get(text) ?? [
        ...entries.filter(({ name }) => keyOf(name) === keyOf(text)),
        ...entries.filter(({ values }) =>
          OTHER_NAMES.some(
            (other) => values[other] && keyOf(values[other] as string) === keyOf(text),
          ),
        ),
        ...entries.filter(({ name }) => looseKeyOf(name) === looseKeyOf(text)),
      ];
      matches.set(text, named);
      return named.find(({ values }) =>
        Object.entries(within).every(
          ([name, value]) => values[name] === value || (isRef(value) && values[name] === value.id),
        ),
      );
    };

    function propose(field: string, text: string, { within, starter }: Options) {
      const unknown = `${quoted(text)} is not among the ${master?.title.toLowerCase() ?? list}`;
      if (!master || master.nameOf) throw refuse(field, unknown);
      const blocker = !OWN_ENTRIES.includes(text) && additions.whyNotIn(master.module);
      if (blocker) throw refuse(field, `${unknown}, and ${blocker}`);
      const values: MasterValues = {
        name: text,
        ...STARTERS[list]?.(text),
        ...starter?.(),
        ...within,
      };
      if (!master.create.body.safeParse(mapRefs(values, () => 1)).success)
        throw refuse(field, `${unknown}, so add it there first`);
      const create: NonNullable<Ref['addition']>['create'] = async (write) =>
        (
          await addMasterRecord(
            write,
            master.key,
            mapRefs(values, ({ id }) => id),
          )
        ).id;
      const entry = {
        id: 0,
        name: values.name as string,
        values,
        addition: { list: master.title, module: master.module, create },
      };
      entries.push(entry);
      matches.clear();
      return entry;
    }

    const pick: PickList['pick'] = (field, text, options = {}) => {
      const entry = find(text, options.within) ?? propose(field, text, options);
      additions.use(entry);
      return entry;
    };
    return {
      find,
      pick,
      maybe: (field, text, options) => (text === null ? null : pick(field, text, options)),
    };
  }

  return (list) => {
    const opened = lists.get(list) ?? open(list);
    lists.set(list, opened);
    return opened;
  };
}

export const idOf = (ref: Ref | null) => ref?.id ?? null;
