import type { COVER_LABELS, PUMP_ACTION_LABELS } from '../../../domain/rules/inspections';

interface Detail {
  operationId: number;
}

interface Weather {
  windMph: number | null;
  fahrenheit: number | null;
}

declare module '../../db/tables' {
  interface Tables {
    siteVisits: Detail & {
      siteVisitTypeId: number;
      issueTypeId: number | null;
      hasFish: boolean;
      requestsFish: boolean;
    };
    landingRates: Detail &
      Weather & { minutes: number; landings: number; perMinute: number; speciesId: number | null };
    rainCollections: Detail & { inches: number; overflowed: boolean };
    samplePickups: Detail & {
      sampleTypeId: number;
      sampleCode: string;
      samples: number;
      receivedFrom: string;
      testingLabId: number | null;
      keptCold: boolean;
    };
    impoundments: Detail & {
      pumpAction: keyof typeof PUMP_ACTION_LABELS;
      waterLevelFeet: number | null;
      pumpHours: number | null;
      salinityPpt: number | null;
      oxygenMgPerLitre: number | null;
      waterFahrenheit: number | null;
    };
    trapSiteConditions: Detail &
      Weather & {
        isSuitable: boolean;
        trapConditionId: number | null;
        cover: keyof typeof COVER_LABELS | null;
        hasStandingWater: boolean;
        hasCompetingLight: boolean;
      };
    // The master lists, as far as site visits read them.
    siteVisitTypes: {
      id: number;
      name: string;
      active: boolean;
      reinspectionDays: number | null;
      isQuickEntry: boolean;
      meansFishPresent: boolean;
    };
    issueTypes: { id: number; name: string; needsFollowUp: boolean };
  }
}
