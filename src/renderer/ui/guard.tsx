import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { type Guarded, useSession, whyNotOpen } from '../api/session';

export function Guard({ needs, children }: { needs: Guarded; children: ReactNode }) {
  const reason = whyNotOpen(useSession(), needs);
  return reason ? <Navigate to="/app/accessdenied" replace state={{ reason }} /> : children;
}
