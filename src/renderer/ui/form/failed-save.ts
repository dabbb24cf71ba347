import type { Problem } from '../../../contract/core/problem';
import { problemOf } from '../../api/request';

/** What a draft remembers of the tries to save it. */
export interface Tries {
  /** One Idempotency-Key until a save succeeds, so a try whose answer was lost is not doubled. */
  key: string;
  /** Why the last one failed. */
  failure: string | null;
}

export const UNANSWERED = 'No answer came before the page was left.';

export const earlierFailure = ({ failure }: Tries): Problem | null =>
  failure === null
    ? null
    : problemOf(
        new Error(
          failure === ALREADY_SAVED.detail
            ? failure
            : `The last try at saving this failed. ${failure} What you typed is kept.`,
        ),
      );

/** An earlier try did get through, with other values. */
export const isKeySpent = ({ status, detail }: Problem) =>
  status === 422 && detail.includes('Idempotency-Key');

export const ALREADY_SAVED = problemOf(
  new Error(
    'Your earlier try did reach the server, and was saved without these last changes. Correct that record, or save again to add a second one.',
  ),
);
