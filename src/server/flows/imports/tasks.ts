import { READING } from '../../features/imports/tasks';
import { defineTask } from '../../services/task';
import type { ParcelJob } from './parcel-file';
import type { Job } from './read-file';

/** Both are loaded when they are first needed, so that other workers start quickly. */

export const readImportFile = defineTask('readImportFile', async (job: Job, report) => {
  report(READING);
  return (await import('./read-file')).readFile(job);
});

export const stageParcels = defineTask('stageParcels', async (job: ParcelJob, report) => {
  report(READING);
  return (await import('./parcel-file')).readParcelFile(job);
});
