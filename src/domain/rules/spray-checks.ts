import { nameSome } from '../text';
import type { Method } from './plans';
import type { Blocker } from './verdict';

export const CHECK_LINE_LABELS = {
  surveillance: 'Surveillance',
  approvals: 'Approvals',
  exclusions: 'Exclusions and sign-ups',
  notices: 'Notices',
  licence: 'Applicator licence',
  calibration: 'Calibration',
  stock: 'Stock',
  rate: 'Label rate',
  retreatment: 'Re-treatment interval',
  yearlyCap: 'Yearly cap',
  wind: 'Wind',
  temperature: 'Temperature',
  timeOfDay: 'Time of day',
  bees: 'Bee foraging hours',
} as const;
export type CheckLineKey = keyof typeof CHECK_LINE_LABELS;

export const VERDICT_LABELS = {
  fail: 'Fail',
  unknown: 'Unknown',
  warn: 'Warn',
  pass: 'Pass',
} as const;
export type Verdict = keyof typeof VERDICT_LABELS;

export interface Finding {
  verdict: Verdict;
  reason: string;
  /** The records that it rests on. */
  details: string[];
  /** No supervisor can override it. */
  isFinal: boolean;
}

const finding =
  (verdict: Verdict, isFinal = false) =>
  (reason: string, details: string[] = []): Finding => ({ verdict, reason, details, isFinal });

export const pass = finding('pass');
export const warn = finding('warn');
export const fail = finding('fail');
export const unknown = finding('unknown');
export const forbidden = finding('fail', true);

export const stops = ({ verdict }: { verdict: Verdict }) =>
  verdict === 'fail' || verdict === 'unknown';

export const OUTCOME_LABELS = {
  passed: 'Passed',
  stopped: 'Not passed',
  overridden: 'Overridden',
} as const;
export type Outcome = keyof typeof OUTCOME_LABELS;

export const isByAir = (method: Method) => method === 'aircraft' || method === 'drone';

interface Standing {
  check: { outcome: Outcome; lines: (Finding & { key: CheckLineKey })[] } | null;
  /** What has changed since that check. */
  voidedBy: string[];
}

const namesOf = (lines: { key: CheckLineKey }[]) =>
  nameSome(lines.map(({ key }) => CHECK_LINE_LABELS[key].toLowerCase()));

function whyNoCheck({ check, voidedBy }: Standing): Blocker {
  if (!check) return 'Run the pre-spray check first.';
  return voidedBy.length > 0
    ? `The pre-spray check is void, because ${nameSome(voidedBy)}. Run it again.`
    : null;
}

/** Why a plan may not be scheduled, and why its files say DRAFT. */
export function whyNotCleared(standing: Standing): Blocker {
  const { check } = standing;
  return (
    whyNoCheck(standing) ??
    (check?.outcome === 'stopped'
      ? `The pre-spray check did not pass: ${namesOf(check.lines.filter(stops))}.`
      : null)
  );
}

export function whyNotOverride(standing: Standing): Blocker {
  const { check } = standing;
  if (!check || standing.voidedBy.length > 0) return whyNoCheck(standing);
  if (check.outcome !== 'stopped') return `This check is already ${check.outcome}.`;
  const final = check.lines.filter(({ isFinal }) => isFinal);
  return final.length > 0
    ? `This cannot be overridden: ${final.map(({ reason }) => reason).join(' ')}`
    : null;
}
