import type { Generated } from 'kysely';
import type {
  LarvalCount,
  LarvalInput,
  LarvalInspection,
} from '../../../contract/larval-inspections';

type Found = 'condition' | 'dips' | 'positiveDips' | 'containers' | 'positiveContainers';

declare module '../../db/tables' {
  interface Tables {
    larvalInspections: Pick<LarvalInput, Found | 'actionTaken' | 'sampleCode'> &
      Pick<LarvalInspection, 'perDip' | 'sampleStatus'> & {
        operationId: number;
        breedingLevelId: number | null;
        identifiedBy: number | null;
      };
    larvalCounts: LarvalCount & { id: Generated<number>; operationId: number };
    breedingLevels: {
      id: number;
      name: string;
      active: boolean;
      leastPerDip: number;
      mostPerDip: number | null;
    };
  }
}
