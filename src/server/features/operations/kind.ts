import type { z } from 'zod';
import type { Activity } from '../../../contract/activities';
import type { Operation, OperationInput } from '../../../contract/operations';
import type { Settings } from '../../../contract/settings';
import type { OperationKind } from '../../../domain/rules/operations';
import type { Db } from '../../db/tables';
import type { Snapshot } from '../../records/audit';
import type { Write } from '../../records/write';
import type { FieldSite } from './field-site';

/** Where and when an operation took place, already checked. */
export interface Scene {
  site: FieldSite | null;
  activity: Activity | null;
  userId: number;
  startedAt: string;
  endedAt: string | null;
  day: string;
  settings: Settings;
}

interface Prepared {
  /** What it came to, in a line, for histories and activity cards. */
  summary: string;
  /** Days until its site is due again. Without them, the site's date is left alone. */
  reinspectDays?: number | null | undefined;
  /** What to call its place, if it has no site. Without either, it is refused. */
  place?: string | undefined;
  /** Writes the kind's own rows, for a new operation or a corrected one. */
  store: (operationId: number) => Promise<unknown>;
}

/** What one kind of operation adds to the rest. */
export interface KindOfOperation<Input extends OperationInput, Row extends Operation> {
  kind: OperationKind;
  input: z.ZodType<Input>;
  readDetails: (db: Db, id: number) => Promise<Omit<Row, keyof Operation>>;
  /** Checks its own fields. */
  prepare: (write: Write, input: Input, scene: Scene, before?: Row) => Promise<Prepared>;
  snapshot: (record: Row) => Snapshot;
  /** Undoes what it did elsewhere, when it is deleted. */
  undo?: (write: Write, record: Row, reason: string) => Promise<void>;
}

/** The kind that belongs to routes from `defineOperation`. */
export type KindFor<Api extends { input: z.ZodType; get: { response: z.ZodType } }> =
  KindOfOperation<
    z.output<Api['input']> & OperationInput,
    z.output<Api['get']['response']> & Operation
  >;
