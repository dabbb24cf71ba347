import type { Blocker } from './verdict';

/** In the order in which they are sent. */
export const NOTICE_LABELS = {
  first: '1st Notice',
  second: '2nd Notice',
  special: 'Sp Notice',
} as const;
export type NoticeKind = keyof typeof NOTICE_LABELS;
const IN_ORDER = Object.keys(NOTICE_LABELS) as NoticeKind[];

export const SERVED_LABELS = {
  mail: 'First-class mail',
  certified: 'Certified mail',
  hand: 'By hand',
  posted: 'Posted on the property',
} as const;

/** The one notice that a case can have next, given those that stand. Null once all are sent. */
export function nextNotice(sent: readonly NoticeKind[]): NoticeKind | null {
  return IN_ORDER[Math.max(-1, ...sent.map((kind) => IN_ORDER.indexOf(kind))) + 1] ?? null;
}

/** `sent` is null for a site, which has no case whose notices follow one another. */
export function whyNotSendNotice(kind: NoticeKind, sent: readonly NoticeKind[] | null): Blocker {
  if (!sent) return kind === 'special' ? null : 'Only an Sp Notice can start from a site.';
  const next = nextNotice(sent);
  if (!next) return 'All notices have been sent.';
  return next === kind ? null : `The ${NOTICE_LABELS[next]} comes next.`;
}

export const PLACEHOLDERS = [
  'recipient',
  'property',
  'parcel',
  'findings',
  'deadline',
  'earlier',
  'date',
  'district',
  'sender',
] as const;
export type Placeholders = Record<(typeof PLACEHOLDERS)[number], string>;

const MARK = /\{(\w+)\}/g;
const isKnown = (name: string) => PLACEHOLDERS.some((known) => known === name);

export function templateFault(text: string): string | false {
  const unknown = [...text.matchAll(MARK)].find(([, name = '']) => !isKnown(name));
  return unknown !== undefined && `${unknown[0]} is not one of the placeholders`;
}

/** In one pass, so that braces in what someone typed stay as they are. */
export const fillTemplate = (text: string, values: Placeholders) =>
  text.replace(MARK, (mark, name: string) =>
    isKnown(name) ? values[name as keyof Placeholders] : mark,
  );
