import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const FOLDER = resolve(process.env.DIPPER_SAMPLES ?? '../shared/data');

export const hasSamples = existsSync(join(FOLDER, 'expected.tsv'));
export const NO_SAMPLES = `the sample files are not in ${FOLDER}; set DIPPER_SAMPLES`;
export const sample = (path) => join(FOLDER, path);

/** What GDAL reads from each sample. */
export function expectedFigures() {
  if (!hasSamples) return [{ file: 'samples' }];
  const [header, ...lines] = readFileSync(sample('expected.tsv'), 'utf8').trimEnd().split('\n');
  const names = header.split('\t');
  return lines.map((line) =>
    Object.fromEntries(line.split('\t').map((cell, i) => [names[i], cell])),
  );
}
