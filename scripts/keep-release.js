// Keeps a district made by this version, what it answers, and its OpenAPI document, for the tests
// of every later version. Run it once for each release.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { withSqlite } from '../src/server/db/backup-file';

const { version } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const target = join('tests/releases', version);
if (fs.existsSync(target)) throw new Error(`${version} is kept already, and never changes.`);

/** These depend on the day on which they are asked for. */
const PASSING = /\/(activity-hours|nearby-sites|stock-card-entries|audit-entries)$/;

const data = fs.mkdtempSync(join(tmpdir(), 'dipper-release-'));
const database = join(data, 'dipper.sqlite');

async function serve() {
  const server = spawn(
    process.execPath,
    ['dist/node/dipper.js', 'serve', '--demo', '--data', data, '--port', '0'],
    { env: { ...process.env, DIPPER_OFFLINE: '1' }, stdio: ['ignore', 'pipe', 'inherit'] },
  );
  const [, url] = /running at (\S+)/.exec(await once(server.stdout, 'data'));
  return { url, stop: () => server.kill() && once(server, 'exit') };
}

/** Of the demo's longest tables, keeps one row in forty and every row that another needs. */
function thinOut(connection) {
  connection.exec('pragma foreign_keys = on; begin');
  for (const table of ['samples', 'trap_collections', 'service_requests', 'parcels', 'sites']) {
    const remove = connection.prepare(`delete from ${table} where id = ?`);
    const bulk = table === 'sites' ? "and kind = 'point'" : '';
    for (const { id } of connection
      .prepare(`select id from ${table} where id % 40 > 0 ${bulk}`)
      .all())
      try {
        remove.run(id);
      } catch (error) {
        if (!error.code.startsWith('SQLITE_CONSTRAINT')) throw error;
      }
  }
  connection.exec(`
    update parcel_rolls set parcel_count = (select count(*) from parcels where roll_id = parcel_rolls.id);
    update site_counts set total = (select count(*) from sites where kind = site_counts.kind
      and site_type_id = site_counts.site_type_id and active = site_counts.active);
    commit`);
  const words = connection.prepare("select name from pragma_table_list where name like '%_words'");
  for (const { name } of words.all())
    connection.exec(`insert into ${name} (${name}) values ('rebuild')`);
  connection.exec('vacuum');
}

await (await serve()).stop();
withSqlite(database, {}, thinOut);
const { url, stop } = await serve();
const call = (path, options) => fetch(`${url}/api/v1${path}`, options);
const signedIn = await call('/sessions', {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ username: 'admin', password: 'dipper-demo' }),
});
const headers = { authorization: `Bearer ${(await signedIn.json()).token}` };
const read = async (path) => (await call(path, { headers })).json();

const openapi = await read('/openapi.json');
const [totals, files] = [{}, {}];
for (const [whole, { get }] of Object.entries(openapi.paths)) {
  const path = whole.replace('/api/v1', '');
  const isList = get?.parameters?.some(({ name }) => name === 'pageSize') && !path.includes('{');
  if (isList && !PASSING.test(path)) totals[path] = (await read(path)).total;
}
for (const { id } of (await read('/exports')).items) {
  const path = `/exports/${id}/file`;
  const bytes = Buffer.from(await (await call(path, { headers })).arrayBuffer());
  files[path] = createHash('sha256').update(bytes).digest('hex');
}
await stop();

const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
fs.mkdirSync(target, { recursive: true });
for (const [name, content] of Object.entries({
  'dipper.sqlite': fs.readFileSync(database),
  'openapi.json': JSON.stringify(openapi),
  'answers.json': JSON.stringify({ totals, files }),
}))
  fs.writeFileSync(join(target, `${name}.br`), brotliCompressSync(content, { params }));
fs.rmSync(data, { recursive: true });
