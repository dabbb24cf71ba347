import { onTestFinished } from 'vitest';
import { scratch } from '../../support/command';

export function folder() {
  const made = scratch();
  onTestFinished(made.remove);
  return made;
}
