import { COUNT_KEYS, type CountKey, type SpeciesCount } from './rules/traps';
import { quoted, searchKey } from './text';

/** Cells copied from a spreadsheet, put into the grid of a trap's counts. */

export const blankCount = (speciesId: number): SpeciesCount => ({
  speciesId,
  ...(Object.fromEntries(COUNT_KEYS.map((key) => [key, null])) as Record<CountKey, null>),
});

const HEADINGS: [RegExp, CountKey][] = [
  [/unfed/, 'unfed'],
  [/blood|^bf$|fed/, 'bloodFed'],
  [/gravid/, 'gravid'],
  [/female|mixed|^f$/, 'mixed'],
  [/male|^m$/, 'males'],
];

interface Species {
  id: number;
  name: string;
}

/** It has the word's first letter, and some of the others in their order. */
function isShortFor(short: string, word: string): boolean {
  let next = 0;
  const isFound = (letter: string) => (next = word.indexOf(letter, next) + 1) > 0;
  return short[0] === word[0] && short.split('').every(isFound);
}

/** By its full name, or with its genus cut short, as in "Cx. pipiens". */
function speciesNamed(text: string, all: readonly Species[]): Species | undefined {
  const [genus = '', ...rest] = searchKey(text).split(' ');
  const matches = all.filter(({ name }) => {
    const [ownGenus = '', ...ownRest] = searchKey(name).split(' ');
    return rest.length > 0 && rest.join() === ownRest.join() && isShortFor(genus, ownGenus);
  });
  const exact = all.find(({ name }) => searchKey(name) === searchKey(text));
  return exact ?? (matches.length === 1 ? matches[0] : undefined);
}

const isFigure = (cell: string) => /^(\d{1,15}|\d{1,3}(,\d{3}){1,4})(\.0+)?$/.test(cell);

/**
 * Rows that begin with a species go to its line, under their headings if those were copied too.
 * Bare figures fill the grid from the cell in focus. What cannot be placed is told, never guessed.
 */
export function pasteCounts(
  before: readonly SpeciesCount[],
  text: string,
  focus: { row: number; column: number },
  species: readonly Species[],
): { counts: SpeciesCount[]; faults: string[] } {
  const rows = text
    .replace(/[\r\n]+$/, '')
    .split(/\r\n?|\n/)
    .map((line) => line.split('\t').map((cell) => cell.trim()));
  const counts = before.map((line) => ({ ...line }));
  const faults: string[] = [];
  const isNamed = rows.some(([first = '']) => /\p{L}/u.test(first));
  const headed = (rows[0] ?? []).map(
    (cell) => HEADINGS.find(([pattern]) => pattern.test(searchKey(cell)))?.[1],
  );
  const hasHeadings = headed.some(Boolean);
  const hasSpecies = isNamed && !headed[0];
  const fromFocus = COUNT_KEYS.slice(focus.column);
  const keys = hasHeadings ? headed : hasSpecies ? [undefined, ...fromFocus] : fromFocus;
  const pasted = new Set<number>();
  for (const [index, cells] of rows.slice(Number(hasHeadings)).entries()) {
    const [first = ''] = cells;
    if (hasSpecies && (!cells.some(Boolean) || /^totals?$/i.test(first))) continue;
    const id = hasSpecies ? speciesNamed(first, species)?.id : counts[focus.row + index]?.speciesId;
    if (id === undefined || pasted.has(id)) {
      const cause = id
        ? 'is there twice'
        : hasSpecies
          ? 'is not a known species'
          : 'has no line to go in';
      faults.push(`${hasSpecies ? quoted(first) : `Row ${index + 1}`} ${cause}, and was left out.`);
      continue;
    }
    pasted.add(id);
    const line = counts.find(({ speciesId }) => speciesId === id) ?? blankCount(id);
    if (!counts.includes(line)) counts.push(line);
    for (const [column, cell] of cells.entries()) {
      const key = keys[column];
      const isPassedOver = hasHeadings && /^total/i.test(rows[0]?.[column] ?? '');
      if (key && (cell === '' || isFigure(cell)))
        line[key] = cell === '' ? null : Number(cell.replaceAll(',', ''));
      else if (cell !== '' && !isPassedOver && !(hasSpecies && column === 0))
        faults.push(
          `${quoted(cell)} in row ${index + 1} ${key ? 'is not a count' : 'has no column'}, and was left out.`,
        );
    }
  }
  return { counts, faults };
}
