import type { Holiday } from '../../../domain/holidays';

interface Notice {
  id: number;
  name: string;
  active: boolean;
  message: string;
  accessGroupId: number | null;
  startsOn: string;
  endsOn: string | null;
}

declare module '../../db/tables' {
  interface Tables {
    holidays: Holiday & { active: boolean };
    announcements: Notice & { isUrgent: boolean };
    notifications: Notice & { notificationTypeId: number; userId: number | null };
    notificationTypes: { id: number; name: string; colour: string | null; sendsMail: boolean };
    announcementReads: { userId: number; announcementId: number };
    notificationReads: { userId: number; notificationId: number };
  }
}
