import { count } from '../text';
import { formatNumber } from '../units';

/** How a treatment bears on an address, and what that is known from. */

export const FINDING_LABELS = {
  sprayed: 'Sprayed',
  drift: 'Reached by drift',
  flownOver: 'Under the flight path',
  inArea: 'In the treated area',
  near: 'Nearby',
} as const;

export const EVIDENCE_LABELS = {
  log: 'GPS log',
  drift: 'Drift file',
  plan: 'Planned area, no log',
  site: 'Treatment record',
} as const;

interface Found {
  finding: keyof typeof FINDING_LABELS;
  feet: number;
}

export const describeFinding = ({ finding, feet }: Found) =>
  finding === 'near' ? `${formatNumber(feet)} ft away` : FINDING_LABELS[finding];

/** The answer in a sentence or two, claiming no more than the records show. */
export function answerOf(findings: Found[], withinFeet: number): string {
  const times = (kind: Found['finding']) =>
    findings.filter(({ finding }) => finding === kind).length;
  const told: [number, (amount: number) => string][] = [
    [times('sprayed'), (amount) => `It lies in the swath of ${count(amount, 'GPS log')}.`],
    [times('drift'), (amount) => `It lies in the area of ${count(amount, 'drift file')}.`],
    [
      times('flownOver'),
      (amount) =>
        `It lies under the path of ${count(amount, 'spray flight')}; where the droplets settled was not logged.`,
    ],
    [
      times('inArea'),
      (amount) => `It lies in the area of ${count(amount, 'treatment')} with no GPS log.`,
    ],
  ];
  const sentences = told.flatMap(([amount, tell]) => (amount > 0 ? tell(amount) : []));
  if (sentences.length > 0) {
    const isSure = times('sprayed') + times('drift') > 0;
    return [isSure ? 'Yes.' : 'Probably.', ...sentences].join(' ');
  }
  if (findings.length === 0)
    return `No. No treatment is on record within ${formatNumber(withinFeet)} ft on those dates.`;
  const nearest = findings.reduce((least, { feet }) => Math.min(least, feet), Infinity);
  return `Not on this spot. The nearest treatment was ${formatNumber(nearest)} ft away, and spray can drift.`;
}
