import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { sqlitePathOf } from '../../src/server/db/store';

/** What `npm run keep-release` kept of each release. These files never change. */

const FOLDER = 'tests/releases';

export const RELEASES = readdirSync(FOLDER);

const unpacked = (release, name) =>
  brotliDecompressSync(readFileSync(join(FOLDER, release, `${name}.br`)));

export const keptJson = (release, name) => JSON.parse(String(unpacked(release, `${name}.json`)));

export function unpackDistrict(release, data) {
  writeFileSync(sqlitePathOf({ data }), unpacked(release, 'dipper.sqlite'));
  return sqlitePathOf({ data });
}
