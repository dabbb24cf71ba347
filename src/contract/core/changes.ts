import { z } from 'zod';
import { version } from './fields';

type Kept<Shape extends z.ZodRawShape> = {
  [Key in keyof Shape]: Shape[Key] extends z.ZodDefault<infer Inner>
    ? z.ZodOptional<Inner>
    : Shape[Key];
};

/**
 * An update's body, from a create's. A field that is left out keeps its value instead of taking
 * its default, so a program that has never heard of a field cannot blank it.
 */
export function changesTo<Shape extends z.ZodRawShape>(input: z.ZodObject<Shape>) {
  const fields = Object.entries(input.shape).map(([key, field]) => [
    key,
    field instanceof z.ZodDefault ? z.optional(field.unwrap()) : field,
  ]);
  return z.object(Object.fromEntries(fields) as Kept<Shape>).extend({ version });
}

export type Changes<Input> = Partial<Input> & { version: number };
