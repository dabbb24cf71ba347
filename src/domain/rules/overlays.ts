import type { Blocker } from './verdict';

export function whyNotChangeOverlay({ locked }: { locked: boolean }): Blocker {
  return locked ? 'This overlay is locked. A supervisor can unlock it.' : null;
}
