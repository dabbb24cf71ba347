import type { Authored, Searchable, Spatial, Versioned } from '../../db/tables';

interface HealthEmergencies extends Versioned, Searchable, Authored, Spatial {
  authority: string;
  areaName: string;
  startsOn: string;
  expiresOn: string;
  noticeHours: number;
  suspendsOptOuts: boolean;
  endedAt: string | null;
}

declare module '../../db/tables' {
  interface Tables {
    healthEmergencies: HealthEmergencies;
  }
}
