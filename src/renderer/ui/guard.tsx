import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { type Guarded, isGranted, useSession, whyNotOpen } from '../api/session';
import { paths } from './paths';

export function Guard({ needs: { access }, children }: { needs: Guarded; children: ReactNode }) {
  const session = useSession();
  const reason = whyNotOpen(session, { access });
  if (!reason) return children;
  const to = isGranted(session, { access }) ? paths.maintenance : paths.accessDenied;
  return <Navigate to={to} replace state={{ reason }} />;
}
