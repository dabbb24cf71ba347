import { createContext, useContext } from 'react';
import type { Access } from '../../contract/core/route';
import { lookupsApi } from '../../contract/lookups';
import type { Session } from '../../contract/sessions';
import type { Settings } from '../../contract/settings';
import type { User } from '../../contract/users';
import { isAllowed, whyNotOpen as whyNotPermitted } from '../../domain/rights';
import type { Blocker } from '../../domain/rules/verdict';
import { useApi } from './hooks';

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This screen needs a signed-in user.');
  return session;
}

export const useSettings = () => useSession().settings;

/** Anything that names the right it needs: a route of the contract, a screen or a menu entry. */
export interface Guarded {
  access: Access;
}

export function whyNotOpen({ user, settings }: Session, { access }: Guarded): Blocker {
  return typeof access === 'string' ? null : whyNotPermitted(user, access, settings);
}

/** Asks the same question that the server will, of the same declaration. */
export function useCan(): (guarded: Guarded) => boolean {
  const session = useSession();
  return (guarded) => whyNotOpen(session, guarded) === null;
}

const NO_LOOKUPS = { siteTypes: [], zones: [], requestStatuses: [], segments: [], actionTypes: [] };

export const useLookups = () => useApi(lookupsApi.get, {}).data ?? NO_LOOKUPS;

/** Offered to those who have its right, in districts that have its switch on. */
export interface Offered extends Guarded {
  enabled?: (settings: Settings, user: User) => boolean;
}

/** It may still be closed for maintenance. */
export function isGranted({ user, settings }: Session, { access, enabled }: Offered): boolean {
  return (
    (typeof access === 'string' || isAllowed(user, access)) && (enabled?.(settings, user) ?? true)
  );
}

export const isOffered = (session: Session, item: Offered) =>
  isGranted(session, item) && !whyNotOpen(session, item);
