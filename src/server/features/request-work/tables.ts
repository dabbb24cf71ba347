import type { Generated } from 'kysely';
import type { ADULTS_LABELS, REMEDY_LABELS } from '../../../domain/rules/home-inspections';
import type { MasterTable } from '../stock/tables';

declare module '../../db/tables' {
  interface Tables {
    requestResponses: { operationId: number; responseTypeId: number; spokeToResident: boolean };
    homeInspections: {
      operationId: number;
      spokeToResident: boolean;
      leftLeaflet: boolean;
      adults: keyof typeof ADULTS_LABELS;
      advice: string;
    };
    homeFindings: {
      id: Generated<number>;
      operationId: number;
      breedingSourceId: number;
      found: number;
      breeding: number;
      remedy: keyof typeof REMEDY_LABELS;
    };
    breedingSources: MasterTable & { advice: string };
  }
}
