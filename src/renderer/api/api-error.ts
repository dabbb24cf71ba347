import type { Problem } from '../../contract/core/problem';

export class ApiError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}
