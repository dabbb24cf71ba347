import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { IMPORT_KINDS, importsApi, LIST_IMPORTS } from '../../../src/contract/imports';
import { upload } from '../records';
import { GIS_FILES, LOG_FILES } from './files';
import { geoJsonText, tableLike } from './generators';
import { damage, damaged } from './mutations';
import { SEED } from './rounds';
import { routeNamed } from './sender';

/** What the readers let through must also be fit for the rules and for both databases. */
export async function importOddFiles({ admin }, send, runs) {
  const damagedCopies = (files) =>
    fc.tuple(fc.constantFrom(...Object.values(files)), damage).map((how) => damaged(...how));
  const shapes = fc.oneof(geoJsonText, damagedCopies(GIS_FILES));
  async function feed(route, params, files, count, fields) {
    for (const [index, file] of fc.sample(files, { seed: SEED, numRuns: count }).entries()) {
      const uploadId = await upload(admin, '/overlays', file, 'odd');
      const note = `of ${JSON.stringify(String(file).slice(0, 900))}`;
      await send(route, { params, note, isSpoilt: true, body: { uploadId, ...fields(index) } });
    }
  }

  for (const { name: kind, needsAreas } of IMPORT_KINDS) {
    const count = Math.floor(runs * (LIST_IMPORTS.some(({ name }) => name === kind) ? 0.2 : 1));
    if (count === 0) continue;
    const { body } = await admin.send('GET', `/imports/${kind}/template`);
    const template = Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body));
    const files = needsAreas
      ? fc.oneof(shapes, damagedCopies([template]))
      : tableLike(parse(template, { bom: true }));
    await feed(importsApi.run, { kind }, files, count, () => ({ skipBadRows: true }));
  }
  await feed(routeNamed('POST /overlays'), {}, shapes, runs, (index) => ({ name: `Odd ${index}` }));
  const [plan] = (await admin.get('/treatment-plans?statuses=scheduled')).items;
  if (!plan) return;
  const logs = damagedCopies(LOG_FILES);
  const add = routeNamed('POST /treatment-plans/:id/mission-files');
  await feed(add, { id: plan.id }, logs, 2 * runs, () => ({ source: 'aircraft', swathFeet: 60 }));
  await send(routeNamed('GET /treatment-plans/:id/as-applied'), { params: { id: plan.id } });
}
