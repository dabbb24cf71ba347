import { sql } from 'kysely';
import { listTables } from '../../../src/server/db/whole-tables';

const camel = (name) => name.replace(/[-_](\w)/g, (_, letter) => letter.toUpperCase());
const plurals = (noun) => [`${noun}s`, `${noun}es`, noun.replace(/y$/, 'ies'), noun];

/** The table that an id is of, where its name does not say. */
const TABLES = {
  users: /^(member|assignee|supervisor|technician|manager|head|applicator|assignedUser|user)$/,
  sites: /^(omittedSite|site)$/,
  stockPlaces: /[pP]lace$/,
  units: /Unit$/,
  siteFlags: /[fF]lag$/,
  serviceRequests: /^(into|request|except)$/,
  plans: /^treatment-plans$/,
  planRequests: /^treatment-plan-requests$/,
  reconciliations: /^inventory-reconciliations$/,
  inventoryItems: /^(item|stock-levels)$/,
  trapCollections: /^(collection|trap-counts)$/,
  larvalInspections: /^larval-counts$/,
  trapOperations: /^trap-(placements|pickups)$/,
  impoundments: /^impoundment-checks$/,
  sentinelFlocks: /^flock$/,
  requestTypes: /^type$/,
  requestStatuses: /^status$/,
  requestOutcomes: /^outcome$/,
  noSprayEntries: /^entry$/,
  missionFiles: /^file$/,
  blocks: /^treatedBlock$/,
  operations: /^closes$/,
  stockLots: /^lot$/,
};

/** What the district holds, so that calls name real records and get as far as the rules. */
export function knownValues(random) {
  const [ids, fields, made] = [new Map(), new Map(), new Map()];
  const add = (map, key, value) => {
    const values = map.get(key) ?? map.set(key, []).get(key);
    if (!values.includes(value) && values.push(value) > 80) values.shift();
  };
  const tableOf = (noun) =>
    Object.keys(TABLES).find((table) => TABLES[table].test(noun)) ??
    plurals(camel(noun)).find((table) => ids.has(table)) ??
    camel(noun);
  function learn(value, key = '', depth = 0) {
    if (Array.isArray(value)) for (const item of value.slice(0, 5)) learn(item, key, depth + 1);
    else if (typeof value !== 'object') add(fields, key, value);
    else if (value && depth < 5 && !(value instanceof Uint8Array))
      for (const [name, inner] of Object.entries(value)) learn(inner, name, depth + 1);
  }
  return {
    learn,
    /** A record that the fuzzing made is the likeliest to be still open to change. */
    remember: (noun, id) => add(made, tableOf(noun), id),
    async readFrom(db) {
      const areas = await db
        .selectFrom('sites')
        .select(['id', 'kind'])
        .where('kind', '<>', 'point')
        .execute();
      for (const { id, kind } of areas) add(ids, `${kind}s`, id);
      for (const { name, columns } of await listTables(db)) {
        const key = columns.includes('id') ? 'id' : columns[0];
        if (!/(^|_)id$/.test(key)) continue;
        const rows = async (order) => {
          const query = sql`select * from ${sql.id(name)} order by ${sql.id(key)} ${order} limit 20`;
          return (await query.execute(db)).rows;
        };
        for (const row of [...(await rows(sql`asc`)), ...(await rows(sql`desc`))]) {
          add(ids, camel(name), row[camel(key)]);
          for (const [column, value] of Object.entries(row))
            if (/Id$/.test(column) && value) add(fields, column, value);
        }
      }
    },
    idOf(noun) {
      const table = tableOf(noun);
      const own = made.get(table);
      if (own && (!ids.has(table) || random.chance(0.4))) return random.pick(own.slice(-5));
      const used = fields.get(`${noun}Id`);
      return random.pick((used && random.chance(0.4) ? used : (ids.get(table) ?? used)) ?? [1]);
    },
    valuesOf: (key) => fields.get(key) ?? [],
  };
}
