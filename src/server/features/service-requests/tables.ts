import type { Generated } from 'kysely';
import type {
  AcceptedStage,
  Language,
  Source,
  Stage,
} from '../../../domain/rules/service-requests';
import type { PRIORITY_LABELS } from '../../../domain/site-kinds';
import type { Authored, Searchable, Versioned } from '../../db/tables';

/** A public submission is a request from the start, so that it keeps its number. */
interface ServiceRequests extends Versioned, Searchable {
  /** That of its status, once it has one. A status in use cannot change its stage. */
  stage: Stage;
  statusId: number | null;
  source: Source;
  priority: keyof typeof PRIORITY_LABELS;
  language: Language;
  receivedAt: string;
  primaryTypeId: number;
  /** One of its types alerts a supervisor. */
  isUrgent: Generated<boolean>;
  answers: Generated<string>;
  description: string;
  address: string;
  /** Null while an address could not be placed. */
  longitude: number | null;
  latitude: number | null;
  zoneId: number | null;
  subZoneId: number | null;
  siteId: number | null;
  apn: string;
  mayEnter: boolean;
  hasDog: boolean;
  accessNotes: string;
  isAnonymous: boolean;
  callerName: string;
  callerPhone: string;
  callerEmail: string;
  callerAddress: string;
  officeNotes: string;
  ignoredBecause: Generated<string>;
  mergedIntoId: number | null;
  assigneeId: number | null;
  reviewerId: number | null;
  outcomeId: number | null;
  dueOn: string;
  appointmentAt: string | null;
  reinspectOn: string | null;
  firstResponseAt: string | null;
  closedAt: string | null;
  /** The secret in the resident's link. Each later mail repeats it, so it is not hashed. */
  statusToken: string;
  intakeKey: string | null;
  /** In the system that it was imported from. */
  formerNumber: Generated<string>;
  createdAt: string;
  createdBy: number | null;
}

interface Listed {
  id: Generated<number>;
  name: string;
  active: boolean;
}

interface ForResidents extends Listed {
  publicLabel: string;
  spanishLabel: string;
}

declare module '../../db/tables' {
  interface Tables {
    serviceRequests: ServiceRequests;
    serviceRequestTypes: { serviceRequestId: number; requestTypeId: number };
    requestPhotos: {
      id: Generated<number>;
      serviceRequestId: number;
      sha256: string;
      format: 'png' | 'jpeg';
      createdAt: string;
    };
    requestReplies: Authored & {
      id: Generated<number>;
      serviceRequestId: number;
      text: string;
      mailedTo: string;
    };
    requestStatuses: ForResidents & {
      stage: AcceptedStage;
      position: number;
      colour: string | null;
      reachedBy: 'assignment' | 'response' | null;
    };
    requestOutcomes: ForResidents;
    requestTypes: Listed & {
      spanishName: string;
      dueWorkingDays: number;
      hint: string;
      spanishHint: string;
      hintLink: string;
      isPublic: boolean;
      hintReplacesForm: boolean;
      alertsSupervisor: boolean;
    };
  }
}
