import { toggled } from '../arrays';
import type { FieldValues } from './fields';

/** The types of a service request, of which one is primary as soon as any is selected. */
export interface TypeSelection {
  typeIds: number[];
  primaryId: number | null;
}

/** The ids of a selection, with the primary one first. */
export const inOrder = ({ typeIds, primaryId }: TypeSelection) =>
  typeIds.toSorted((a, b) => Number(b === primaryId) - Number(a === primaryId));

export const selectionOf = (typeIds: number[]): TypeSelection => ({
  typeIds,
  primaryId: typeIds[0] ?? null,
});

/** The questions of the selected types, and the answers without those typed for another type. */
export function askedOf<Question extends { key: string }>(
  cards: readonly { id: number; questions: Question[] }[],
  { typeIds, answers }: { typeIds: number[]; answers: FieldValues },
) {
  const of = (isSelected: boolean) =>
    cards.flatMap(({ id, questions }) => (typeIds.includes(id) === isSelected ? questions : []));
  const dropped = new Set(of(false).map(({ key }) => key));
  const kept = Object.entries(answers).filter(([key]) => !dropped.has(key));
  return { questions: of(true), answers: Object.fromEntries(kept) };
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
