import { z } from 'zod';
import { id, instant } from './core/fields';
import { defineRoute } from './core/route';

export const BACKUP_STATUS_LABELS = {
  running: 'Running',
  verified: 'Verified',
  failed: 'Failed',
} as const;

const backup = z.object({
  id,
  status: z.enum(['running', 'verified', 'failed']),
  startedAt: instant,
  startedBy: z.string().nullable().describe('Null for a nightly one'),
  fileName: z.string(),
  byteCount: z.int().nullable(),
  error: z.string(),
});
export type Backup = z.output<typeof backup>;

const serverStatus = z.object({
  version: z.string(),
  engine: z.enum(['SQLite', 'PostgreSQL']),
  databaseBytes: z.int(),
  freeBytes: z.int().nullable().describe("On the data folder's disk"),
  backupFolder: z.string(),
  backupFreeBytes: z.int().nullable(),
  backups: z.array(backup).describe('The latest first, without those that were cleared away'),
  mail: z.object({
    isSetUp: z.boolean(),
    queued: z.int(),
    failed: z.int(),
    oldestQueuedAt: instant.nullable(),
  }),
});
export type ServerStatus = z.output<typeof serverStatus>;

export const backupsApi = {
  status: defineRoute({
    method: 'GET',
    path: '/server-status',
    summary: 'The backups, the mail queue and the free disk space',
    access: { module: 'settings', right: 'list' },
    response: serverStatus,
    reads: ['backup', 'mail'],
  }),
  create: defineRoute({
    method: 'POST',
    path: '/backups',
    summary: "Makes and verifies a backup in the server's backup folder",
    access: { module: 'settings', right: 'edit' },
    response: backup,
    writes: ['backup'],
  }),
};
