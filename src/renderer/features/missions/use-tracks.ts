import { useEffect, useState } from 'react';
import { missionsApi } from '../../../contract/missions';
import { type Track, unpackTrack } from '../../../domain/missions/packing';
import { problemOf, request } from '../../api/request';

export type LoadedTrack = Track & { id: number };

const NONE: LoadedTrack[] = [];

/** The fixes of some logs. A log never changes, so they are fetched only when the list does. */
export function useTracks(ids: number[]) {
  const key = ids.join();
  const [loaded, setLoaded] = useState<{ key: string; tracks?: LoadedTrack[]; fault?: string }>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    async function load(id: number) {
      const response = await request(missionsApi.track, { params: { id }, signal });
      return { id, ...unpackTrack(new Uint8Array(await response.arrayBuffer())) };
    }
    Promise.all(key.split(',').filter(Boolean).map(Number).map(load)).then(
      (tracks) => setLoaded({ key, tracks }),
      (error: unknown) => signal.aborted || setLoaded({ key, fault: problemOf(error).detail }),
    );
    return () => controller.abort();
  }, [key]);
  const current = loaded?.key === key ? loaded : undefined;
  return { tracks: current?.tracks ?? NONE, fault: current?.fault };
}
