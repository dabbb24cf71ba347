import type { Generated } from 'kysely';
import type { ResponseInput } from '../../../contract/positives';
import type { ResponseStatus } from '../../../domain/rules/positives';
import type { Versioned } from '../../db/tables';

type Written = 'adulticideLocations' | 'notes';

interface PositiveResponses
  extends Versioned, Omit<ResponseInput, Written>, Record<Written, Generated<string>> {
  sampleId: number;
  pathogenId: number;
  /** Of the test that decided it. They are kept if that test is later corrected. */
  testingMethodId: number;
  testedOn: string;
  status: ResponseStatus;
}

declare module '../../db/tables' {
  interface Tables {
    positiveResponses: PositiveResponses;
  }
}
