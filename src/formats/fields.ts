import type { Feature } from './format';

export interface Field {
  key: string;
  type: 'text' | 'number' | 'boolean';
}

/** The columns that features need in a format with a fixed schema. Mixed values become text. */
export function fieldsOf(features: readonly Pick<Feature, 'properties'>[]): Field[] {
  const types = new Map<string, Field['type'] | undefined>();
  for (const { properties } of features) {
    for (const [key, value] of Object.entries(properties)) {
      const known = types.get(key);
      if (value === null || value === undefined) {
        types.set(key, known);
        continue;
      }
      const type =
        typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'boolean' : 'text';
      types.set(key, known === undefined || known === type ? type : 'text');
    }
  }
  return [...types].map(([key, type = 'text']) => ({ key, type }));
}
