import { type BaseQueryFn, createApi } from '@reduxjs/toolkit/query/react';
import { ENTITIES, type Entity } from '../../contract/core/entities';
import type { Problem } from '../../contract/core/problem';
import type { Route } from '../../contract/core/route';
import { problemOf, request, type RequestParts } from './request';

const baseQuery: BaseQueryFn<RequestParts & { route: Route }, unknown, Problem> = async (
  { route, ...parts },
  { signal },
) => {
  try {
    return { data: (await (await request(route, { signal, ...parts })).json()) as unknown };
  } catch (error) {
    return { error: problemOf(error) };
  }
};

export const api = createApi({
  baseQuery,
  tagTypes: Object.keys(ENTITIES) as Entity[],
  endpoints: () => ({}),
});

function inject(route: Route) {
  const name = `${route.method} ${route.path}`;
  const { endpoints } = api.injectEndpoints({
    endpoints: (build) => ({
      [name]: build.query<unknown, RequestParts>({
        query: (parts) => ({ route, ...parts }),
        providesTags: route.reads ?? [],
      }),
    }),
  });
  const endpoint = endpoints[name];
  if (!endpoint) throw new Error(`${name} was not injected.`);
  return endpoint;
}

const injected = new Map<Route, ReturnType<typeof inject>>();

/** A route's RTK Query endpoint, made when it is first wanted, so that no type lists them all. */
export function endpointOf(route: Route) {
  const endpoint = injected.get(route) ?? inject(route);
  injected.set(route, endpoint);
  return endpoint;
}
