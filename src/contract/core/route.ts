import type { z } from 'zod';
import type { Permission } from '../../domain/rights';
import type { Entity } from './entities';

export const API_ROOT = '/api/v1';

export const HEADERS = {
  idempotencyKey: 'idempotency-key',
  /** Marks a call that no person made, so that it does not put off idle expiry. */
  background: 'dipper-background',
  /** A name of the caller's choosing, under which long work reports its progress. */
  task: 'dipper-task',
  rowsLeftOut: 'dipper-rows-left-out',
} as const;

/** `staff` is anyone who holds some right; `self` is anyone signed in, for their own session. */
export type Access = 'public' | 'self' | 'staff' | Permission;

/** One declaration gives the handler's types, the client's endpoint, OpenAPI and access tests. */
export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  summary: string;
  access: Access;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType | 'bytes';
  /** For a file that must be smaller than files may usually be. */
  mostBytes?: number;
  /** `points` is a packed point table, whose rows have `properties`. */
  response: z.ZodType | 'file' | 'events' | 'points';
  properties?: z.ZodObject;
  /** Answers 201, and honours an Idempotency-Key. */
  creates?: boolean;
  /** Called on a timer, so it never puts off idle expiry. */
  isBackground?: boolean;
  /** A change to any of these outdates the answer. */
  reads?: readonly Entity[];
  writes?: readonly Entity[];
}

export const defineRoute = <const R extends Route>(route: R): R => route;

type Sent<S> = S extends z.ZodType ? z.input<S> : S extends 'bytes' ? Blob : undefined;
type Parsed<S> = S extends z.ZodType ? z.output<S> : S extends 'bytes' ? Uint8Array : undefined;

export type Answer<R extends Route> = Parsed<R['response']>;

/** What a client gives. */
export type Arguments<R extends Route> = (R['params'] extends z.ZodObject
  ? { params: Parsed<R['params']> }
  : unknown) &
  (R['query'] extends z.ZodObject ? { query?: Record<string, string | undefined> } : unknown) &
  (R['body'] extends z.ZodType | 'bytes' ? { body: Sent<R['body']> } : unknown);

/** What a handler gets. */
export interface Input<R extends Route> {
  params: Parsed<R['params']>;
  query: Parsed<R['query']>;
  body: Parsed<R['body']>;
}
