import { sum } from '../arrays';
import { count } from '../text';

export const ADULTS_LABELS = { none: 'None', few: 'A few', many: 'Many' } as const;

export const REMEDY_LABELS = {
  none: 'Nothing needed',
  emptied: 'Emptied',
  removed: 'Removed',
  treated: 'Treated',
  owner: 'Left for the owner',
} as const;

export function describeFindings(findings: readonly { found: number; breeding: number }[]): string {
  const [found, breeding] = [findings.map((row) => row.found), findings.map((row) => row.breeding)];
  if (findings.length === 0) return 'No standing water';
  return `${count(sum(found), 'source')} holding water, ${sum(breeding) || 'none'} with larvae`;
}
