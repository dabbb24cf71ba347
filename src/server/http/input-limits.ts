import type { Route } from '../../contract/core/route';
import { formatNumber } from '../../domain/units';
import { MOST_FILE_BYTES } from '../../formats/limits';
import { Refusal } from '../records/refusal';

const MOST_JSON_BYTES = 8 * 1024 * 1024;
const MOST_PUBLIC_BYTES = 16 * 1024;
const MOST_ITEMS = 100_000;
const MOST_VALUES = 1_000_000;

export function mostBytesOf({ body, mostBytes = MOST_FILE_BYTES, access }: Route): number {
  if (body === 'bytes') return mostBytes;
  return access === 'public' ? MOST_PUBLIC_BYTES : MOST_JSON_BYTES;
}

const tooMany = (most: number, what: string) =>
  new Refusal('too-large', `This has more than the limit of ${formatNumber(most)} ${what}.`);

/** A schema notes a fault for every item before it looks at a list's length, which can fill the memory. */
export function checkValueCount(body: unknown): void {
  const values = [body];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    const items: unknown[] = value instanceof Uint8Array ? [] : Object.values(value);
    if (items.length > MOST_ITEMS) throw tooMany(MOST_ITEMS, 'items in one list');
    for (const item of items) values.push(item);
    if (values.length > MOST_VALUES) throw tooMany(MOST_VALUES, 'values');
  }
}

/** PostgreSQL can neither hold nor look for these, and a few fields take any text at all. */
const UNSTORABLE = /[\0\p{Cs}]/u;

export function checkStorable(value: unknown, field = ''): void {
  if (typeof value === 'string' && UNSTORABLE.test(value)) {
    const message = 'Please remove the control characters';
    throw new Refusal('invalid', `${field}: ${message}`, { errors: { [field]: message } });
  }
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return;
  if (Array.isArray(value)) for (const item of value) checkStorable(item, field);
  else
    for (const [key, inner] of Object.entries(value)) {
      checkStorable(key, field);
      checkStorable(inner, field ? `${field}.${key}` : key);
    }
}
