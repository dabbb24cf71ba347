import type { ReactNode } from 'react';
import { type Session, sessionsApi } from '../../contract/sessions';
import { endpointOf } from '../api/api';
import { LabelsContext } from '../ui/use-messages';

/** Toasts outlive screens, so the district's words come from above the router. It fetches nothing. */
export function Wording({ children }: { children: ReactNode }) {
  const { settings } = endpointOf(sessionsApi.current).useQueryState(
    {},
    { selectFromResult: ({ data }) => ({ settings: (data as Session | undefined)?.settings }) },
  );
  return <LabelsContext value={settings ?? null}>{children}</LabelsContext>;
}
