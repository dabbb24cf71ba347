import { PassThrough, Readable, type Writable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import { districtExportApi } from '../../../contract/district-export';
import { whyNotExportEverything } from '../../../domain/rules/parcels';
import { handle } from '../../http/endpoint';
import { audit } from '../../records/audit';
import { enforce } from '../../records/refusal';
import { districtDay, readSettings } from '../settings/queries';
import { districtEntries, type Entry } from './entries';

/** A county's parcels and years of documents do not fit in memory, so they stream. */
async function zipInto(output: Writable, entries: AsyncIterable<Entry>): Promise<void> {
  const zip = new ZipFile();
  const hangUp = new AbortController();
  const sent = pipeline(zip.outputStream, output);
  sent.catch(() => hangUp.abort());
  for await (const { path, content } of entries) {
    const stream = Readable.from(content, { objectMode: false });
    zip.addReadStream(stream, path, { compressionLevel: 3 });
    await finished(stream, { signal: hangUp.signal });
  }
  zip.end();
  await sent;
}

export const districtExportEndpoints = [
  handle(districtExportApi.get, async ({ services, db, now, write, report }) => {
    enforce(whyNotExportEverything(await readSettings(db)));
    const entry = { entity: 'district', id: 1, action: 'exported', subject: 'Everything' } as const;
    await write((own) => audit(own, entry));
    const stream = new PassThrough();
    // A failure breaks the download off, so that half an export never passes for a whole one.
    services.database
      .snapshot((snapshot) => zipInto(stream, districtEntries(snapshot, report)))
      .catch((error: unknown) => stream.destroy(error as Error));
    const fileName = `Dipper export ${await districtDay(db, now)}.zip`;
    return { fileName, mediaType: 'application/zip', stream };
  }),
];
