import { useDocumentVisibility } from '@mantine/hooks';
import type { Dispatch } from '@reduxjs/toolkit';
import { useEffect, useRef } from 'react';
import { useDispatch } from 'react-redux';
import type { Entity } from '../../contract/core/entities';
import { API_ROOT } from '../../contract/core/route';
import { type Change, systemApi } from '../../contract/system';
import { isDesktop } from './desktop';
import { refresh } from './hooks';

const GATHER_MILLISECONDS = 80;
const RETRY_MILLISECONDS = 5000;
/** In a busy district changes never stop, and every console would ask again for each one. */
const BUSY_MILLISECONDS = 4000;
const PROMPT_REFRESHES = 10;

/**
 * Changes that arrive together, such as a batch of approvals, cause one refetch. After a run of
 * refetches, the next ones keep a slower pace.
 */
export function gatherChanges(dispatch: Dispatch): (entities: Entity[]) => void {
  const changed = new Set<Entity>();
  let restedAt = 0;
  const flush = () => {
    restedAt = Math.max(restedAt, performance.now()) + BUSY_MILLISECONDS;
    refresh(dispatch, [...changed]);
    changed.clear();
  };
  return (entities) => {
    const owed = restedAt - performance.now() - PROMPT_REFRESHES * BUSY_MILLISECONDS;
    if (changed.size === 0) setTimeout(flush, Math.max(GATHER_MILLISECONDS, owed));
    for (const entity of entities) changed.add(entity);
  };
}

/**
 * Keeps the screen current with other people's changes. It pauses while the tab is hidden. In the
 * desktop console, the main process follows the feed instead.
 */
export function useChangeFeed(): void {
  const dispatch = useDispatch();
  const isVisible = useDocumentVisibility() === 'visible';
  const last = useRef('');
  useEffect(() => {
    if (!isVisible || isDesktop) return;
    const gather = gatherChanges(dispatch);
    let source: EventSource;
    let retry: number | undefined;
    const connect = () => {
      source = new EventSource(
        `${API_ROOT}${systemApi.changes.path}${last.current && `?since=${last.current}`}`,
      );
      source.addEventListener('ready', (event) => (last.current = event.lastEventId));
      source.addEventListener('change', (event: MessageEvent<string>) => {
        last.current = event.lastEventId;
        gather([(JSON.parse(event.data) as Change).entity]);
      });
      source.addEventListener('error', () => {
        source.close();
        // The feed closes when a sign-in ends. Reading the session again finds that out.
        refresh(dispatch, ['user']);
        retry = window.setTimeout(connect, RETRY_MILLISECONDS);
      });
    };
    connect();
    return () => {
      source.close();
      clearTimeout(retry);
    };
  }, [dispatch, isVisible]);
}
