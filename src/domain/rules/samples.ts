import { groupBy } from '../arrays';
import type { Blocker } from './verdict';

export const SOURCE_LABELS = {
  mosquito: 'Mosquito pool',
  sentinel: 'Sentinel',
  carcass: 'Dead bird',
} as const;
export type SampleSource = keyof typeof SOURCE_LABELS;

export const RESULT_LABELS = {
  pending: 'Pending',
  inconclusive: 'Inconclusive',
  negative: 'Negative',
  positive: 'Positive',
} as const;
export type TestResult = keyof typeof RESULT_LABELS;

export const SAMPLE_STATUS_LABELS = { unsent: 'Not sent', ...RESULT_LABELS } as const;
export type SampleStatus = keyof typeof SAMPLE_STATUS_LABELS;

export const CARCASS_LABELS = {
  fresh: 'Fresh',
  decomposed: 'Too decomposed to test',
  notFound: 'Not found',
} as const;

const PREFIXES: Record<SampleSource, string> = { mosquito: 'P', sentinel: 'S', carcass: 'B' };

/** What is printed on the tube, such as P26-0123. */
export const sampleCode = (source: SampleSource, year: number, number: number) =>
  `${PREFIXES[source]}${String(year).slice(2)}-${String(number).padStart(4, '0')}`;

/** The sizes of the pools that a catch makes: 125 at most 50 gives 50, 50 and 25. */
export const splitCatch = (mosquitoes: number, most: number) =>
  Array.from({ length: Math.ceil(mosquitoes / most) }, (_, index) =>
    Math.min(most, mosquitoes - index * most),
  );

interface Ranked {
  pathogenId: number;
  sensitivityRank: number;
  testedOn: string;
  result: TestResult;
}

/** For each target, the most sensitive method's result, then the latest, then the last entered. */
export function finalTests<Test extends Ranked>(tests: readonly Test[]): Test[] {
  const decided = tests
    .filter(({ result }) => result === 'positive' || result === 'negative')
    .sort((a, b) => a.sensitivityRank - b.sensitivityRank || a.testedOn.localeCompare(b.testedOn));
  return [...groupBy(decided, (test) => test.pathogenId).values()].flatMap((own) => own.slice(-1));
}

/** A sample is negative only once every target that it was tested for is. */
export function sampleStatusOf(tests: readonly Ranked[], isSent: boolean): SampleStatus {
  const finals = finalTests(tests);
  if (finals.some(({ result }) => result === 'positive')) return 'positive';
  if (tests.length === 0) return isSent ? 'pending' : 'unsent';
  if (tests.some(({ result }) => result === 'pending')) return 'pending';
  const isDecided = ({ pathogenId }: Ranked) => finals.some((own) => own.pathogenId === pathogenId);
  return tests.every(isDecided) ? 'negative' : 'inconclusive';
}

export function whyNotTestedOn(day: string, collectedOn: string, today: string): Blocker {
  if (day < collectedOn) return 'This may not be before the sample was collected';
  return day > today ? 'This may not be after today' : null;
}

export const whyNotDeleteSample = ({ tests }: { tests: unknown[] }): Blocker =>
  tests.length > 0 ? 'A sample that has been tested cannot be deleted.' : null;
