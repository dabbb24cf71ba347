import type { Generated } from 'kysely';
import type { TestInput } from '../../../contract/samples';
import type { SampleSource, SampleStatus } from '../../../domain/rules/samples';
import type { Searchable, Versioned } from '../../db/tables';
import type { ListEntry } from '../traps/tables';

/** What every kind of sample has. The rest is in the kind's own table, under the same id. */
interface Samples extends Versioned, Searchable {
  source: SampleSource;
  year: number;
  number: number;
  status: SampleStatus;
  speciesId: number | null;
  siteId: number | null;
  /** Where it was taken, even if its site is later moved. Only an imported pool can lack it. */
  longitude: number | null;
  latitude: number | null;
  collectedOn: string;
  testingLabId: number | null;
  sentOn: string | null;
  notes: Generated<string>;
}

declare module '../../db/tables' {
  interface Tables {
    samples: Samples;
    sampleTests: TestInput & { id: Generated<number>; sampleId: number; isFinal: boolean };
    /** The headers that a user last chose for a kind of table, as JSON. */
    columnMappings: { purpose: string; mapping: string };
    // The master lists, as far as tests read them.
    pathogens: ListEntry & { acronym: string };
    testingMethods: ListEntry & { code: string; sensitivityRank: number };
  }
}
