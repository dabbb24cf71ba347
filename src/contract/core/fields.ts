import { z } from 'zod';
import { collapseSpaces, formatPhone, type ValidatorName, VALIDATORS } from '../../domain/inputs';
import { withoutControls } from '../../domain/text';
import { formatNumber } from '../../domain/units';

/** The largest id that both databases hold. */
const MOST_ID = 2 ** 31 - 1;

export const id = z.int().min(1).max(MOST_ID);
export const pick = (message: string) => z.int(message).min(1, message).max(MOST_ID, message);
export const ids = z
  .array(id)
  .max(5000)
  .overwrite((given) => [...new Set(given)]);
export const idText = z.coerce.number().int().min(1).max(MOST_ID);
export const byId = z.object({ id: idText });
/** The next version must fit too. */
export const version = id
  .max(MOST_ID - 1)
  .describe('The version that was read. A stale one is refused with 409.');

export const instant = z.iso.datetime();
/** Any offset is accepted, and turned to UTC so that stored instants compare as text. */
export const givenInstant = z.iso
  .datetime({ offset: true, error: 'Please enter a valid date and time' })
  .refine((value) => /^2[01]/.test(value), 'Please enter a year from 2000 to 2199')
  .transform((value) => new Date(value).toISOString());
export const dateText = z.iso
  .date('Please enter a valid date')
  .refine((value) => /^(19|2[01])/.test(value), 'Please enter a year from 1900 to 2199');

/** A date in an answer that follows from another, and so may lie just outside those years. */
export const workedOutDate = z.iso.date();

export function text(most: number, missing = 'Please enter text') {
  return z
    .string(missing)
    .trim()
    .max(most, `Please use at most ${formatNumber(most)} characters`)
    .refine((value) => withoutControls(value) === value, 'Please remove the control characters');
}

export const requiredText = (most: number, missing: string) => text(most, missing).min(1, missing);
export const name = requiredText(100, 'Please enter a name').overwrite(collapseSpaces);
export const notes = text(4000).default('');

/** Text of a named shape, such as an e-mail address, or nothing. */
export function shaped(validator: ValidatorName, most = 254) {
  const { pattern, message } = VALIDATORS[validator];
  const fits = (value: string) =>
    pattern.test(value) && (validator !== 'url' || URL.canParse(value));
  const checked = text(most).refine((value) => value === '' || fits(value), message);
  return validator === 'phone' ? checked.overwrite(formatPhone) : checked;
}

export function between(least: number, most: number) {
  const message = `Please enter a number from ${formatNumber(least)} to ${formatNumber(most)}`;
  return z.number(message).min(least, message).max(most, message);
}

export const whole = (least: number, most: number) =>
  between(least, most).int('Please enter a whole number');

/** The keys of a table of labels, as an enumeration. */
export function keyOf<K extends string>(labels: Record<K, unknown>, missing?: string) {
  return z.enum(Object.keys(labels) as [K, ...K[]], missing);
}

/** A comma-separated query parameter. */
export function commaList<T extends z.ZodType>(item: T) {
  return z
    .string()
    .transform((value): unknown[] => value.split(',').map((part) => part.trim()))
    .pipe(z.array(item).max(5000));
}

export const named = z.object({ id, name: z.string() });
/** What a picker offers. Inactive records are there for the forms that already name them. */
export const option = named.extend({
  active: z.boolean(),
  parent: z.union([id, z.string()]).nullable().optional(),
});
export type Option = z.output<typeof option>;
export const activation = z.object({ active: z.boolean(), version });
export const atVersion = z.object({ version: idText.max(MOST_ID - 1) });
export const done = z.object({ done: z.literal(true) });
export const DONE = { done: true } as const;

/** Null when it is left out. */
export const maybe = <Schema extends z.ZodType>(schema: Schema) => schema.nullable().default(null);
export const maybeId = maybe(id);
export const maybeName = z.string().nullable();
export const off = z.boolean().default(false);
/** A number in a query. */
export const numberText = (schema: z.ZodNumber) => z.coerce.number().pipe(schema);
