import { setTimeout as wait } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, inject, test } from 'vitest';
import { seeded } from '../../src/demo/random';
import { openDatabase } from '../../src/server/db/open';
import { clientOf, signIn } from '../support/client';
import { setOut } from '../support/field-work';
import { storeForProcesses } from '../support/processes';
import { upload } from '../support/records';
import { at } from '../support/requests';
import { expectBalancesToAddUp } from '../support/stock';
import { IS_POSTGRES } from '../support/stores';
import { PASSWORD } from '../support/template';

const KILLS = Number(process.env.DIPPER_KILLS ?? 3);
/** More than one step of an import. */
const SITES = 520;
const COLLECTIONS = 20;
const GALLONS = 100_000;

const fileOf = (tag) => `${tag} `.repeat(20_000);
const linesOf = (head, count, line) => [head, ...Array.from({ length: count }, line)].join('\n');
const HERE = Object.values(at(10, 10)).reverse().join();

/**
 * For each kind of write: the call that makes one under a tag, and the query that counts, by tag,
 * its rows in each table that it writes, with what those counts are when it is whole.
 */
function writesIn({ treatment, site, item, yard, truck }) {
  const audited = (entity, table) =>
    `(select count(*) from audit_entries where entity = '${entity}' and entity_id = ${table}.id)`;
  return {
    treatment: {
      call: (_, tag) => ['/treatments', treatment({ comments: tag })],
      query: `select comments as tag, (select count(*) from treatments where operation_id = operations.id) as a,
        (select count(*) from treatment_products where operation_id = operations.id) as b,
        ${audited('operation', 'operations')} as c from operations`,
      whole: [1, 1, 1],
    },
    transfer: {
      call: (_, reference) => [
        '/stock-movements',
        {
          kind: 'transfer',
          itemId: item.id,
          quantity: 2,
          fromPlaceId: yard,
          toPlaceId: truck,
          reference,
        },
      ],
      query: `select reference as tag, ${audited('stockMovement', 'stock_movements')} as a
        from stock_movements where reference like 'transfer%'`,
      whole: [1],
    },
    request: {
      call: (_, description) => [
        '/service-requests',
        {
          typeIds: [1, 2],
          address: '12 Mill St',
          ...at(10, 10),
          callerName: 'Ada',
          callerPhone: '2395550142',
          description,
        },
      ],
      query: `select description as tag, (select count(*) from service_request_types where service_request_id = service_requests.id) as a,
        ${audited('serviceRequest', 'service_requests')} as b from service_requests`,
      whole: [2, 1],
    },
    document: {
      call: async (client, tag) => [
        `/sites/${site.id}/documents`,
        { documentTypeId: 1, uploadId: await upload(client, '/sites/documents', fileOf(tag), tag) },
      ],
      query: 'select name as tag, 1 as a from documents',
      whole: [1],
    },
    sites: {
      async call(client, tag) {
        const file = linesOf('name,lat,lon', SITES, () => `${tag},${HERE}`);
        return [
          '/imports/sites',
          { uploadId: await upload(client, '/imports/sites', file, 'a.csv') },
        ];
      },
      query: `select sites.name as tag, count(*) as a,
        (select count(*) from imported_rows where imported_rows.import_batch_id = import_batches.id) as b
        from sites join import_batches on import_batches.id = sites.import_batch_id
        where published_at is not null and sites.name like 'sites%' group by sites.name, import_batches.id`,
      whole: [SITES, SITES],
    },
    season: {
      async call(client, tag) {
        const head =
          'site_code,latitude,longitude,collection_date,trap_acronym,num_trap,trap_nights,species_display_name,sex_type,num_count';
        const file = linesOf(
          head,
          COLLECTIONS,
          (_, day) => `${tag},${HERE},6/${day + 1}/2025,CO2,1,1,Cx pipiens,Females - Mixed,3`,
        );
        const uploadId = await upload(client, '/imports/collections', file, 'a.csv');
        return ['/imports/collections', { uploadId }];
      },
      query: `select lower(sites.name) as tag, count(trap_collections.id) as a, sum(trap_counts.females) as b
        from sites left join trap_collections on site_id = sites.id left join trap_counts on collection_id = trap_collections.id
        where lower(sites.name) like 'season%' group by sites.name`,
      whole: [COLLECTIONS, 3 * COLLECTIONS],
    },
  };
}

/** Every record is whole and is there once. Gives the tags of each kind. */
async function expectWholeRecords(options, writes) {
  const database = await openDatabase(options);
  const rowsOf = async (query) => (await sql.raw(query).execute(database.read)).rows;
  try {
    const saved = {};
    for (const [kind, { query, whole }] of Object.entries(writes)) {
      const rows = await rowsOf(query);
      for (const { tag, ...counts } of rows) expect(Object.values(counts), tag).toEqual(whole);
      saved[kind] = rows.map(({ tag }) => tag);
      expect(new Set(saved[kind]).size, kind).toBe(rows.length);
    }
    const [log] = await rowsOf(
      'select count(*) as logged, (select number from change_counter) as last from changes',
    );
    expect(log.logged).toBe(log.last);
    return saved;
  } finally {
    await database.close();
  }
}

test(
  `killed ${KILLS} times amid writes, the server loses none and leaves none half done`,
  { timeout: KILLS * 120_000 },
  async () => {
    const store = await storeForProcesses(inject('template'));
    let server = await store.serve();
    let admin = await signIn(server.url, 'admin', PASSWORD);
    const scene = await setOut({ admin, planner: admin });
    await scene.receive(GALLONS);
    const [writes, random, acknowledged] = [writesIn(scene), seeded(50), []];
    let [tags, cutShort] = [0, 0];

    /** Writes until the server dies. Gives the write that was left unanswered. */
    async function keepWriting(kind, onSaved) {
      let pending;
      try {
        for (;;) {
          const tag = `${kind}${++tags}`;
          pending = { tag, call: await writes[kind].call(admin, tag) };
          await admin.post(...pending.call, { 'idempotency-key': tag });
          acknowledged.push(tag);
          pending = undefined;
          onSaved();
        }
      } catch (error) {
        if (error.status) throw error;
        return pending ? [pending] : [];
      }
    }

    async function expectBooksToAgree() {
      const saved = await expectWholeRecords(store.options, writes);
      const every = new Set(Object.values(saved).flat());
      expect(acknowledged.filter((tag) => !every.has(tag))).toEqual([]);
      const held = Object.values(await scene.held(admin));
      const moved = 10 + 2 * saved.transfer.length;
      const left = [GALLONS + 30 - moved, moved - saved.treatment.length].filter(Boolean);
      expect(held.toSorted()).toEqual(left.toSorted());
      const sites = 1 + SITES * saved.sites.length + saved.season.length;
      expect((await admin.get('/sites?pageSize=1')).total).toBe(sites);
      return every;
    }

    for (let kill = 0; kill < KILLS; kill++) {
      const writers = [];
      const eachHasSaved = Object.keys(writes).map(
        (kind) => new Promise((done) => writers.push(keepWriting(kind, done))),
      );
      await Promise.race([Promise.all(eachHasSaved), Promise.all(writers)]);
      await wait(random.between(0, 300));
      await server.kill();
      const unanswered = (await Promise.all(writers)).flat();
      cutShort += unanswered.length;

      server = await store.serve();
      admin = clientOf(server.url, admin.token);
      await expectBooksToAgree();
      // A console tries again with the same key, and must end with exactly one.
      for (const { tag, call } of unanswered) {
        await admin.post(...call, { 'idempotency-key': tag });
        acknowledged.push(tag);
      }
    }

    expect((await expectBooksToAgree()).size).toBe(acknowledged.length);
    expect(cutShort).toBeGreaterThanOrEqual(KILLS);
    await expectBalancesToAddUp(admin);
    const documents = `/sites/${scene.site.id}/documents`;
    for (const { id, name } of await admin.get(documents))
      expect(String(await admin.get(`${documents}/${id}`)) === fileOf(name), name).toBe(true);
    if (!IS_POSTGRES) {
      const database = await openDatabase(store.options);
      const check = await sql`pragma integrity_check`
        .execute(database.read)
        .finally(database.close);
      expect(check.rows).toEqual([{ integrityCheck: 'ok' }]);
    }
    console.log(`${KILLS} kills cut ${cutShort} writes short, of ${acknowledged.length}`);
  },
);
