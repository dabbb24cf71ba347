import { InputError } from '../domain/input-error';
import { quoted, truncate, withoutControls } from '../domain/text';
import { MOST_BUFFER_FEET } from '../domain/treatment/exclusions';
import { fieldsOf } from './fields';
import { asText, type Feature } from './format';

const NAME_LIKE = [/^name$/i, /name/i, /^(title|label|block|zone)$/i, /code|^id$/i];
const LONGEST_NAME = 100;

/** The attribute most likely to hold each feature's name. */
export function guessNameField(features: Feature[]): string | null {
  const keys = fieldsOf(features).map((field) => field.key);
  return NAME_LIKE.flatMap((pattern) => keys.filter((key) => pattern.test(key)))[0] ?? null;
}

export function nameOf({ properties }: Feature, field: string | null, fallback: string): string {
  const text = field === null ? '' : withoutControls(asText(properties[field]));
  return truncate(text.replace(/\s+/g, ' ').trim() || fallback, LONGEST_NAME);
}

/** An exclusion's own buffer, from an attribute such as buffer_ft or bufferFeet, which a .dbf may cut short. */
export function ownBufferFeet({ properties }: Feature, name: string): number {
  const key = Object.keys(properties).find((candidate) =>
    /^buffer[ _]?(ft|feet?)$/i.test(candidate),
  );
  const text = key === undefined ? '' : asText(properties[key]).trim();
  const feet = Number(text);
  if (feet >= 0 && feet <= MOST_BUFFER_FEET) return feet;
  throw new InputError(
    `The buffer of ${quoted(name)} is "${truncate(text, 20)}", not a number of feet from 0 to ${MOST_BUFFER_FEET}.`,
  );
}

export const stemOf = (fileName: string) => fileName.replace(/\.[^.]*$/, '').slice(0, 80);
