import type { ProblemLevel } from '../../../domain/import-problems';

/** Why a row does not become a record. */
export class RowProblem extends Error {
  constructor(
    readonly level: ProblemLevel,
    readonly field: string,
    message: string,
    /** Default: the first of its record. */
    readonly row?: number,
  ) {
    super(message);
  }
}

export const refuse = (field: string, message: string, row?: { number: number }) =>
  new RowProblem('bad', field, message, row?.number);

/** For a row that is sound, but is not a record of this kind. */
export const leaveOut = (field: string, message: string) =>
  new RowProblem('leftOut', field, message);

export const changedSince = (noun: string) =>
  leaveOut('', `its ${noun} was changed in Dipper after it was imported, and is kept as it is`);
