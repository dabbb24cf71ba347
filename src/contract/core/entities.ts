import type { Module } from '../../domain/rights';
import { capitalised } from '../../domain/text';
import { MASTER_LISTS, type MasterKey } from '../masters/lists';

interface EntityKind {
  label: string;
  /** The module whose list right shows its changes. Without one, all staff hear of them. */
  module?: Module;
}

const RECORDS = {
  district: { label: 'Settings' },
  user: { label: 'User' },
  accessGroup: { label: 'Access group' },
  signIn: { label: 'Sign-in', module: 'audit' },
  form: { label: 'Questions' },
  mail: { label: 'Mail', module: 'mail' },
  backup: { label: 'Backup', module: 'settings' },
  inbox: { label: 'Inbox' },
  site: { label: 'Site', module: 'sites' },
  siteLine: { label: 'Site line', module: 'sites' },
  block: { label: 'Block', module: 'sites' },
  route: { label: 'Route', module: 'routes' },
  contact: { label: 'Contact', module: 'contacts' },
  serviceRequest: { label: 'Service request', module: 'serviceRequests' },
  parcel: { label: 'Parcels', module: 'parcels' },
  inspectionPlan: { label: 'Parcel inspection plan', module: 'inspectionPlans' },
  planRequest: { label: 'Treatment plan request', module: 'planRequests' },
  plan: { label: 'Treatment plan', module: 'plans' },
  missionPreset: { label: 'Mission file preset', module: 'plans' },
  export: { label: 'Exported file', module: 'exports' },
  overlay: { label: 'Overlay', module: 'overlays' },
  noSprayEntry: { label: 'No-spray entry', module: 'noSpray' },
  sprayNotice: { label: 'Spray notice', module: 'noSpray' },
  healthEmergency: { label: 'Public-health emergency', module: 'plans' },
  activity: { label: 'Activity', module: 'activities' },
  operation: { label: 'Operation', module: 'operations' },
  workflow: { label: 'Workflow', module: 'workflows' },
  fishRequest: { label: 'Fish request', module: 'fish' },
  tireCollection: { label: 'Tire collection', module: 'tires' },
  invoice: { label: 'Invoice', module: 'invoices' },
  stockMovement: { label: 'Stock movement', module: 'stock' },
  trapCollection: { label: 'Adult trap', module: 'traps' },
  sample: { label: 'Lab sample', module: 'laboratory' },
  sentinelFlock: { label: 'Sentinel flock', module: 'laboratory' },
  positiveResponse: { label: 'Positive result', module: 'positives' },
  stockLot: { label: 'Stock lot', module: 'stock' },
  reconciliation: { label: 'Inventory reconciliation', module: 'reconciliations' },
  maintenance: { label: 'Maintenance job', module: 'upkeep' },
  calibration: { label: 'Calibration', module: 'upkeep' },
} satisfies Record<string, EntityKind>;

export type Entity = keyof typeof RECORDS | MasterKey;

/** What the audit log and the change feed speak of. */
export const ENTITIES = {
  ...RECORDS,
  ...Object.fromEntries(
    Object.entries(MASTER_LISTS).map(([key, { noun }]) => [key, { label: capitalised(noun) }]),
  ),
} as Record<Entity, EntityKind>;
