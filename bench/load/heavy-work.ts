import type { Page } from '../../src/contract/core/list';
import { at } from '../../src/domain/arrays';
import { formatNumber } from '../../src/domain/units';
import { countyOf } from '../county';
import { logOf, SWATH_FEET } from '../mission/logs';
import type { Console } from './console';

const [PARCELS, COLLECTIONS, FIXES] = [100_000, 10_000, 200_000];
const SPECIES = ['Cx nigripalpus', 'Ae aegypti', 'Ae taeniorhynchus'];
const TRAPS = 200;

/** A season from before Dipper, at traps that it has yet to know. */
function seasonOf(year: number): Uint8Array {
  const rows = Array.from({ length: COLLECTIONS }, (_, index) => {
    const [trap, week] = [index % TRAPS, Math.floor(index / TRAPS)];
    const day = new Date(Date.UTC(year, 0, 2 + 7 * week)).toISOString().slice(0, 10);
    const place = [26.3 + trap / 2000, -81.4];
    return SPECIES.map((species) => [
      `OLD${trap}`,
      ...place,
      day,
      'CO2',
      1,
      1,
      species,
      'Females - Mixed',
      1 + (index % 40),
    ]);
  });
  const head =
    'site_code,latitude,longitude,collection_date,trap_acronym,num_trap,trap_nights,species_display_name,sex_type,num_count';
  return Buffer.from([head, ...rows.flat()].join('\n'));
}

/** The files are made first, so that making them is not in the way of the calls that are timed. */
export async function heavyWork({ ask, look }: Console) {
  const [county, log] = [countyOf(PARCELS), logOf('truck', FIXES)];
  const plans = await ask<Page<{ id: number }>>('GET', '/treatment-plans?statuses=draft');
  const plan = `/treatment-plans/${at(plans.items, 0).id}`;

  const upload = async (path: string, name: string, bytes: Uint8Array) =>
    (await ask('POST', `${path}/uploads?name=${name}`, bytes)).id;

  /** Both ways of saving, by turns: history in one transaction, and a county in many. */
  async function importOne(round: number): Promise<string> {
    if (round % 2 === 0) {
      const uploadId = await upload('/imports/collections', 'season.csv', seasonOf(2015 - round));
      await ask('POST', '/imports/collections', { uploadId });
      return `Imported ${formatNumber(COLLECTIONS)} trap collections`;
    }
    const uploadId = await upload('/imports/parcels', 'county.zip', county);
    await ask('POST', '/imports/parcels', { uploadId, values: { county: `County ${round}` } });
    return `Imported ${formatNumber(PARCELS)} parcels`;
  }

  async function analyseOne(): Promise<string> {
    const uploadId = await upload('/mission-files', 'night.csv', log);
    const { id } = await ask('POST', `${plan}/mission-files`, {
      uploadId,
      source: 'truck',
      swathFeet: SWATH_FEET,
    });
    await look(`${plan}/as-applied`);
    await ask('DELETE', `/mission-files/${id}?reason=Benchmark`);
    return `Analysed the coverage of ${formatNumber(FIXES)} fixes`;
  }

  return {
    /** Keeps one import and one analysis running all the while. */
    async repeatUntil(end: Promise<unknown>) {
      const state = { hasEnded: false };
      void end.then(() => (state.hasEnded = true));
      const repeat = async (job: (round: number) => Promise<string>) => {
        for (let round = 0; !state.hasEnded; round++) {
          const start = performance.now();
          console.log(
            `${await job(round)} in ${((performance.now() - start) / 1000).toFixed(0)} s`,
          );
        }
      };
      await Promise.all([repeat(importOne), repeat(analyseOne)]);
    },
  };
}
