/**
 * A rule answers null when the action may go ahead, and otherwise says why not. The server
 * refuses with that sentence and the disabled button shows it.
 */
export type Blocker = string | null;

export const DECISIONS = ['approved', 'rejected'] as const;
export type Decision = (typeof DECISIONS)[number];
