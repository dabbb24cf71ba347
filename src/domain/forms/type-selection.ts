import { toggled } from '../arrays';

/** The types of a service request, of which one is primary as soon as any is selected. */
export interface TypeSelection {
  typeIds: number[];
  primaryId: number | null;
}

export function toggleType(
  { typeIds: before, primaryId }: TypeSelection,
  id: number,
): TypeSelection {
  const typeIds = toggled(before, id);
  return {
    typeIds,
    primaryId: primaryId !== null && typeIds.includes(primaryId) ? primaryId : (typeIds[0] ?? null),
  };
}
