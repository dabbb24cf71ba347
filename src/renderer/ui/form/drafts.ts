import { sameValue } from '../../../domain/merging';
import type { Tries } from './failed-save';

/** Unsaved forms, kept for the life of the tab so that they survive a reload or a new sign-in. */

export interface Draft<Values> {
  /** What the form held when it was opened, against which the changes are told. */
  base: Values;
  values: Values;
  tries?: Tries;
}

const storageKey = (key: string) => `draft ${key}`;

export function readDraft<Values>(key: string | undefined): Draft<Values> | null {
  return JSON.parse(
    (key && sessionStorage.getItem(storageKey(key))) ?? 'null',
  ) as Draft<Values> | null;
}

export function keepDraft<Values>(key: string | undefined, draft: Draft<Values> | null): void {
  if (!key) return;
  sessionStorage.removeItem(storageKey(key));
  try {
    if (draft) sessionStorage.setItem(storageKey(key), JSON.stringify(draft));
  } catch {
    // A shape too large for storage can still be edited and saved.
  }
}

/** For some fields, a way to combine two people's changes. */
export type Mergers<Values> = {
  [Key in keyof Values]?: (
    base: Values[Key],
    mine: Values[Key],
    theirs: Values[Key],
  ) => Values[Key];
};

const changedKeys = <Values extends object>(base: Values, values: Values) =>
  (Object.keys(values) as (keyof Values & string)[]).filter(
    (key) => !sameValue(values[key], base[key]),
  );

/** The fields that this user and another have both changed, and not in the same way. */
export const clashesOf = <Values extends object>({ base, values }: Draft<Values>, latest: Values) =>
  changedKeys(base, values).filter(
    (key) => !sameValue(latest[key], base[key]) && !sameValue(latest[key], values[key]),
  );

/** The latest saved record, with the fields that this user changed laid over it. */
export function rebase<Values extends object>(
  draft: Draft<Values>,
  latest: Values,
  mergers: Mergers<Values> = {},
): Values {
  const { base, values } = draft;
  const next = { ...latest };
  for (const key of changedKeys(base, values)) next[key] = values[key];
  for (const key of clashesOf(draft, latest))
    next[key] = mergers[key]?.(base[key], values[key], latest[key]) ?? values[key];
  return next;
}
