/** Unsaved forms, kept for the life of the tab so that they survive a reload or a new sign-in. */

export interface Draft<Values> {
  /** What the form held when it was opened, against which the changes are told. */
  base: Values;
  values: Values;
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

export const sameValue = (a: unknown, b: unknown) =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/** The latest saved record, with the fields that this user changed laid over it. */
export function rebase<Values extends object>(
  { base, values }: Draft<Values>,
  latest: Values,
): Values {
  const changed = Object.entries(values).filter(
    ([key, value]) => !sameValue(value, base[key as keyof Values]),
  );
  return { ...latest, ...Object.fromEntries(changed) };
}
