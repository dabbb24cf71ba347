import type { Generated, Kysely } from 'kysely';
import type { MasterValues } from '../../contract/masters/declare';

/** Each feature adds its own tables to this interface, in its `tables.ts`. */
export interface Tables {
  migrations: { name: string; appliedAt: string };
}

/** A connection or a transaction. */
export type Db = Kysely<Tables>;

export interface Versioned {
  id: Generated<number>;
  version: Generated<number>;
}

export interface Authored {
  createdAt: string;
  createdBy: number;
}

export interface Searchable {
  name: string;
  searchKey: string;
  sortKey: string;
}

export interface Bounded {
  west: number;
  south: number;
  east: number;
  north: number;
}

export interface Spatial extends Bounded {
  /** Well-known binary. */
  geometry: Uint8Array;
}

/** The engine's tables and columns are known only from declarations. */
export const untyped = (db: Db) => db as unknown as Kysely<Record<string, MasterValues>>;
