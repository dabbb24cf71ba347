import type { Dispatch } from '@reduxjs/toolkit';
import { skipToken } from '@reduxjs/toolkit/query';
import { useCallback } from 'react';
import { useDispatch } from 'react-redux';
import type { Entity } from '../../contract/core/entities';
import type { Problem } from '../../contract/core/problem';
import type { Answer, Arguments, Route } from '../../contract/core/route';
import { api, endpointOf } from './api';
import { refreshLayers } from './layer-cache';
import { request, type RequestParts } from './request';

export interface Query<T> {
  /** The latest answer. While other arguments load, it is still the earlier one. */
  data: T | undefined;
  /** The answer to exactly these arguments. */
  current: T | undefined;
  error: Problem | undefined;
  isFetching: boolean;
  refetch: () => void;
}

/** Reads a route and keeps the answer current. Null arguments mean "not yet". */
export function useApi<R extends Route>(
  route: R,
  args: (Arguments<R> & object) | null,
): Query<Answer<R>> {
  const result = endpointOf(route).useQuery(args === null ? skipToken : (args as RequestParts));
  return {
    data: args === null ? undefined : (result.data as Answer<R> | undefined),
    current: result.currentData as Answer<R> | undefined,
    error: result.error as Problem | undefined,
    isFetching: result.isFetching,
    refetch: () => void result.refetch(),
  };
}

/** Fetches again whatever is on screen that reads these entities. */
export function refresh(dispatch: Dispatch, entities: readonly Entity[]): void {
  dispatch(api.util.invalidateTags([...entities]));
  refreshLayers(entities);
}

export type SendOptions = Pick<RequestParts, 'headers' | 'signal'>;

/** Gives the way to call a route that writes. Even a failure refreshes, since it may be a conflict. */
export function useSend() {
  const dispatch = useDispatch();
  return useCallback(
    async <R extends Route>(route: R, args: Arguments<R> & object, options: SendOptions = {}) => {
      try {
        return (await (await request(route, { ...args, ...options })).json()) as Answer<R>;
      } finally {
        refresh(dispatch, route.writes ?? []);
      }
    },
    [dispatch],
  );
}
