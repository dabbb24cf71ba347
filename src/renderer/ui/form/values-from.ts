import type { z } from 'zod';

/**
 * A saved record as a form's values. Imported history may lack what the form needs, and must still
 * open, so a value that the schema refuses is kept for the user to mend.
 */
export function valuesFrom<Schema extends z.ZodObject>(schema: Schema, record: object) {
  const given = record as Record<string, unknown>;
  const entries = Object.entries<z.ZodType>(schema.shape).map(([key, field]) => {
    const parsed = field.safeParse(given[key]);
    return [key, parsed.success ? parsed.data : given[key]];
  });
  return Object.fromEntries(entries) as z.output<Schema>;
}
