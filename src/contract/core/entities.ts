import type { Module } from '../../domain/rights';

/**
 * What the audit log and the change feed speak of, each with the module whose list right shows
 * its changes. Null means that all staff hear of them.
 */
export const ENTITIES = {
  district: null,
  user: null,
  zone: null,
  site: 'sites',
  block: 'sites',
  route: 'routes',
  planRequest: 'planRequests',
  plan: 'plans',
  export: 'exports',
  overlay: 'overlays',
  activity: 'activities',
} as const satisfies Record<string, Module | null>;

export type Entity = keyof typeof ENTITIES;
