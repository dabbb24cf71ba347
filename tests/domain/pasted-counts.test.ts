import { expect, test } from 'vitest';
import { blankCount, pasteCounts } from '../../src/domain/pasted-counts';

const SPECIES = ['Culex pipiens', 'Culex tarsalis', 'Aedes vexans'].map((name, index) => ({
  id: index + 1,
  name,
}));
const paste = (text, row = 0, column = 0) =>
  pasteCounts([blankCount(1), blankCount(2)], text, { row, column }, SPECIES);

test('bare figures fill the grid from the cell in focus, and a blank stays blank', () => {
  expect(paste('4\t\t1,200\r\n0\t7\t\r\n', 0, 2)).toMatchObject({
    counts: [
      { males: null, unfed: 4, bloodFed: null, gravid: 1200 },
      { unfed: 0, bloodFed: 7 },
    ],
    faults: [],
  });
});

test('named rows find their species, and headings their columns', () => {
  const text =
    'Species\tFemales\tMales\tTotal\nAe. vexans\t30\t2\t32\nCX TARSALIS\t5\t\t5\nTotal\t35\t2\t37';
  expect(paste(text, 1, 3)).toMatchObject({
    counts: [
      blankCount(1),
      { speciesId: 2, mixed: 5, males: null },
      { speciesId: 3, mixed: 30, males: 2 },
    ],
    faults: [],
  });
});

test('what cannot be placed is told', () => {
  expect(paste('Cx erraticus\t3\nCx pipiens\t2.5\nCulex pipiens\t1').faults).toEqual([
    '“Cx erraticus” is not a known species, and was left out.',
    '“2.5” in row 2 is not a count, and was left out.',
    '“Culex pipiens” is there twice, and was left out.',
  ]);
  expect(paste('1\t2\n3', 1, 4).faults).toEqual([
    '“2” in row 1 has no column, and was left out.',
    'Row 2 has no line to go in, and was left out.',
  ]);
});
