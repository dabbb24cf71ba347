import { writeBackup } from '../../db/backup-file';
import { defineTask } from '../../services/task';

/** The one task that opens the database. It only reads, so it holds up no write. */
export const copyDatabase = defineTask('copyDatabase', (paths: { from: string; to: string }) =>
  writeBackup(paths.from, paths.to),
);
