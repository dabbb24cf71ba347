import { at, groupBy } from './arrays';
import { capitalised, count, nameSome, quoted } from './text';

/** Most serious first. Only a bad row stops an import. */
export const PROBLEM_LEVELS = ['bad', 'leftOut', 'caution'] as const;
export type ProblemLevel = (typeof PROBLEM_LEVELS)[number];

export interface ImportProblem {
  row: number;
  column: string;
  message: string;
  level: ProblemLevel;
}

/** One sentence for all the rows that have the same thing wrong. */
export function describeProblems(problems: readonly ImportProblem[]) {
  const alike = groupBy(problems, ({ level, column, message }) => [level, column, message].join());
  return Array.from(alike.values(), (own) => {
    const { level, column, message, row } = at(own, 0);
    const numbers = own.map((problem) => String(problem.row));
    const rows =
      own.length > 1 ? `${count(own.length, 'row')} (${nameSome(numbers, 3)})` : `row ${row}`;
    return {
      level,
      text: `${capitalised(rows)}${column && `, column ${quoted(column)}`}: ${message}.`,
    };
  });
}
