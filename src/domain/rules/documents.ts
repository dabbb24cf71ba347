import { Temporal } from 'temporal-polyfill';
import { addMinutes } from '../time';
import type { Blocker } from './verdict';

/** Long enough to take back the wrong file. */
const GRACE_MINUTES = 24 * 60;

interface Kept {
  documentType: string;
  keepYears: number | null;
  createdAt: string;
}

export function whyNotRemoveDocument(
  { documentType, keepYears, createdAt }: Kept,
  now: string,
): Blocker {
  if (!keepYears || now < addMinutes(createdAt, GRACE_MINUTES)) return null;
  const until = Temporal.PlainDate.from(createdAt.slice(0, 10)).add({ years: keepYears });
  return now.slice(0, 10) > until.toString()
    ? null
    : `A document of the type ${documentType} is kept for ${keepYears} ${keepYears === 1 ? 'year' : 'years'}.`;
}
