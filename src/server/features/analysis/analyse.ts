import type { Analysis, AnalysisQuery, AnalysisRow } from '../../../contract/analysis';
import { groupBy, sum, unique } from '../../../domain/arrays';
import {
  abundanceOf,
  BASELINE_YEARS,
  compareWithAverage,
  vectorIndex,
} from '../../../domain/statistics/abundance';
import { cautionFor, infectionRate, perThousand } from '../../../domain/statistics/infection-rate';
import { datesOfWeek, mmwrWeekOf, weeksInYear } from '../../../domain/statistics/mmwr';
import type { Db } from '../../db/tables';
import { invalidField } from '../../records/refusal';
import { readOptions } from '../../records/options';
import {
  type Question,
  readCatch,
  readEffort,
  readFirstYear,
  readPathogen,
  readTested,
} from './queries';

const LISTS = { zone: 'zones', species: 'species', trapType: 'trapTypes' };

async function readSums(db: Db, question: Question, pathogenId: number) {
  const { by, year, speciesIds } = question;
  const tested = await readTested(db, question, pathogenId);
  const isBySpecies = by === 'species' || speciesIds !== undefined;
  // Without a choice of species the totals are in the collections, and only the index needs more.
  const caught = isBySpecies
    ? await readCatch(db, question, year - BASELINE_YEARS, speciesIds)
    : await readCatch(db, question, year, unique(tested.map(({ speciesId }) => speciesId)));
  const keyOf = (row: { key: number; speciesId: number }) =>
    by === 'species' ? row.speciesId : row.key;
  return {
    isBySpecies,
    effort: groupBy(await readEffort(db, question), ({ key }) => key),
    caught: groupBy(caught, keyOf),
    tested: groupBy(tested, keyOf),
  };
}

function figuresOf(question: Question, sums: Awaited<ReturnType<typeof readSums>>, key: number) {
  const { by, year, sex, method, speciesIds } = question;
  const [caught, tested] = [sums.caught.get(key) ?? [], sums.tested.get(key) ?? []];
  const effortIn = (season: number) => {
    const effort = sums.effort.get(by === 'species' ? 0 : key)?.find((row) => row.year === season);
    if (!effort) return undefined;
    const rows = sums.isBySpecies ? caught.filter((row) => row.year === season) : [effort];
    const counted = rows.map((row) => (sex === 'both' ? row.females + row.males : row[sex]));
    return { trapNights: effort.trapNights, mosquitoes: sum(counted) };
  };
  const effort = effortIn(year);
  const earlier = Array.from(
    { length: BASELINE_YEARS },
    (_, index) => year - BASELINE_YEARS + index,
  );
  const females = (speciesId: number) =>
    caught.find((row) => row.year === year && row.speciesId === speciesId)?.females ?? 0;
  // A chosen species that was caught and not tested leaves the index undefined.
  const vectors = unique([
    ...tested.map(({ speciesId }) => speciesId),
    ...(speciesIds ?? []).filter((speciesId) => females(speciesId) > 0),
  ]);
  const rate = infectionRate(tested);
  return {
    trapNights: effort?.trapNights ?? null,
    mosquitoes: effort?.mosquitoes ?? null,
    abundance: abundanceOf(effort),
    ...compareWithAverage(
      abundanceOf(effort),
      earlier.map((season) => ({ year: season, abundance: abundanceOf(effortIn(season)) })),
    ),
    pools: rate?.pools ?? 0,
    positivePools: rate?.positivePools ?? 0,
    tested: rate?.mosquitoes ?? 0,
    rate: perThousand(rate?.[method]),
    lower: perThousand(rate?.lower),
    upper: perThousand(rate?.upper),
    minimumRate: perThousand(rate?.mir),
    vectorIndex: vectorIndex(
      vectors.map((speciesId) => ({
        abundance: abundanceOf(effort && { ...effort, mosquitoes: females(speciesId) }),
        rate: infectionRate(tested.filter((row) => row.speciesId === speciesId))?.[method] ?? null,
      })),
    ),
    caution: cautionFor(tested),
  };
}

export async function analyse(db: Db, query: AnalysisQuery, today: string): Promise<Analysis> {
  const now = mmwrWeekOf(today);
  const { by, method, year = now.year, fromWeek = 1 } = query;
  // A season so far is compared with the same weeks of the earlier ones.
  const lastWeek =
    year === now.year && by !== 'week' ? Math.max(now.week, fromWeek) : weeksInYear(year);
  const toWeek = Math.min(query.toWeek ?? lastWeek, weeksInYear(year));
  if (fromWeek > toWeek) throw invalidField('fromWeek', `This may not be after week ${toWeek}`);
  const question = { ...query, year, fromWeek, toWeek };
  const pathogen = await readPathogen(db, query.pathogenId);
  const sums = await readSums(db, question, pathogen?.id ?? 0);

  let groups: Pick<AnalysisRow, 'key' | 'label' | 'startsOn'>[];
  if (by === 'week') {
    groups = Array.from({ length: toWeek - fromWeek + 1 }, (_, index) => {
      const week = fromWeek + index;
      return { key: week, label: String(week), startsOn: datesOfWeek({ year, week }).from };
    });
  } else {
    const present = by === 'species' ? [sums.caught, sums.tested] : [sums.effort, sums.tested];
    groups = [...(await readOptions(db, LISTS[by])), { id: 0, name: 'None' }]
      .filter(({ id }) => present.some((own) => own.has(id)))
      .map(({ id, name }) => ({ key: id, label: name, startsOn: null }));
  }
  return {
    ...{ year, fromWeek, toWeek, by, method },
    firstYear: Math.min(year, (await readFirstYear(db)) ?? year),
    pathogenId: pathogen?.id ?? null,
    pathogen: pathogen?.acronym ?? '',
    rows: groups.map((group) => ({ ...group, ...figuresOf(question, sums, group.key) })),
  };
}
