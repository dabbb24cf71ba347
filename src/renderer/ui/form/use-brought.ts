import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';

/** Values that the last screen sent along. They are taken once, so Back does not bring them again. */
export function useBrought<Values>(): Partial<Values> | undefined {
  const [location, navigate] = [useLocation(), useNavigate()];
  const sent = (location.state as { brought?: Partial<Values> } | null)?.brought;
  const [brought] = useState(sent);
  useEffect(() => {
    if (sent) void navigate(location.pathname + location.search, { replace: true });
  }, [sent, navigate, location.pathname, location.search]);
  return brought;
}
