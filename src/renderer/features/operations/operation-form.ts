import type { ComponentType } from 'react';
import type { z } from 'zod';
import type { Activity } from '../../../contract/activities';
import type { HistoryRoute } from '../../../contract/core/history';
import type { Route } from '../../../contract/core/route';
import type { FieldState, Operation } from '../../../contract/operations';
import type { OperationKind } from '../../../domain/rules/operations';
import type { RecordForm } from '../../ui/form/use-record-form';

/** Routes from `defineOperation`. */
export interface OperationApi extends Record<'create' | 'update' | 'remove', Route> {
  kind: OperationKind;
  input: z.ZodObject;
  get: Route & { response: z.ZodObject };
  history: HistoryRoute;
}

/** While it is being filled in, a field that is needed may still be empty. */
type Unfinished<Values> = {
  [Key in keyof Values]: Values[Key] extends (infer Row)[]
    ? Unfinished<Row>[]
    : Values[Key] extends boolean
      ? boolean
      : Values[Key] | null;
};

export type ValuesOf<Api extends OperationApi> = Unfinished<z.output<Api['input']>>;
export type RecordOf<Api extends OperationApi> = z.output<Api['get']['response']> & Operation;

export interface Setting {
  site: FieldState | null;
  /** The service request that a new operation is for. */
  requestId?: number | undefined;
  /** Known for a new operation only. */
  activity: Activity | null;
}

export interface FieldsProps<Api extends OperationApi> extends Setting {
  form: RecordForm<ValuesOf<Api>>;
  record: RecordOf<Api> | undefined;
}

/** What one kind of operation adds to the form that they all share. */
export interface OperationForm<Api extends OperationApi> {
  api: Api;
  /** What a new one starts with, where that is not the contract's default. It may use hooks. */
  useStart?: (setting: Setting) => Partial<ValuesOf<Api>>;
  Fields: ComponentType<FieldsProps<Api>>;
  /** What was worked out from a saved one, above its fields. */
  Outcome?: ComponentType<{ record: RecordOf<Api> }>;
  Actions?: ComponentType<{ record: RecordOf<Api> }>;
  /** How its site's next date follows, if it sets one. */
  reinspectionHint?: string;
  /** Where a new one leads on to, instead of going back. */
  next?: (saved: RecordOf<Api>, setting: Setting) => string | null;
}
