import { IconArrowLeft, IconExternalLink, IconMap2 } from '@tabler/icons-react';
import { useSearchParams } from 'react-router';
import type { Guarded } from '../api/session';
import { ActionButton } from './action-button';
import { paths } from './paths';

export const NEEDS_MAP = { access: { module: 'map', right: 'list' } } as const;

/** Someone who came from the map goes back to it just as they left it. */
export function ShowOnMap({ mode, ids }: { mode: string; ids: number[] }) {
  const [params] = useSearchParams();
  if (params.get('returnTo') === 'app')
    return (
      <ActionButton icon={IconArrowLeft} to={paths.map}>
        Back to map
      </ActionButton>
    );
  return (
    <ActionButton needs={NEEDS_MAP} icon={IconMap2} to={paths.onMap(mode, ids)}>
      Show on map
    </ActionButton>
  );
}

export function OpenFromMap({ to, needs }: { to: string; needs?: Guarded }) {
  return (
    <ActionButton needs={needs} icon={IconExternalLink} to={`${to}?returnTo=app`}>
      Open
    </ActionButton>
  );
}
