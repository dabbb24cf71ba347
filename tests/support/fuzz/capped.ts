import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const HEAP_MEGABYTES = 256;
/** Files are held outside the heap, so the whole process is measured too. */
export const RESIDENT_MEGABYTES = 600;

/** The environment of a command whose heap is capped, and its peak once it has ended. */
export function capped(peakFile) {
  return {
    env: {
      NODE_OPTIONS: `--max-old-space-size=${HEAP_MEGABYTES} --import ${pathToFileURL('tests/support/fuzz/peak.js')}`,
      DIPPER_PEAK_FILE: peakFile,
    },
    peakMegabytes: () => Math.round(Number(readFileSync(peakFile, 'utf8'))),
  };
}
