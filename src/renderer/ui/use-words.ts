import { relabel } from '../../domain/labels';
import { useSettings } from '../api/session';

/** Puts Dipper's own headings in the district's words. The shared widgets do it for their callers. */
export function useWords(): (heading: string) => string {
  const labels = useSettings();
  return (heading) => relabel(heading, labels);
}
