import type { ListState } from './use-list-state';

export interface FilterOption {
  value: string;
  label: string;
}

/** Choices stand in the toolbar, unless they are `advanced`. The rest are in the advanced search. */
export type Filter = { key: string; label: string } & (
  | { type: 'choices'; options: FilterOption[]; advanced?: boolean }
  | { type: 'pastDays' }
  | { type: 'flag'; initial?: 'true' }
  | { type: 'date' | 'number' | 'text' }
);

export type FiltersOf<L extends { filters: object }> = (Filter & { key: keyof L['filters'] })[];

export const ANY = 'any';

export function filterValue(filter: Filter, state: Pick<ListState, 'get'>): string | undefined {
  const value = state.get(filter.key) ?? (filter.type === 'flag' ? filter.initial : undefined);
  return value === ANY ? undefined : value;
}
