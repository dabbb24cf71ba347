import { backupsApi } from '../../../contract/backups';
import { handle } from '../../http/endpoint';
import { Refusal } from '../../records/refusal';
import { makeBackup } from './operations';
import { readServerStatus } from './queries';

export const backupEndpoints = [
  handle(backupsApi.status, ({ services }) => readServerStatus(services)),
  handle(backupsApi.create, async ({ services, actor }) => {
    const backup = await makeBackup(services, actor);
    if (!backup) throw new Refusal('blocked', 'A backup is already running.');
    if (backup.error) throw new Refusal('blocked', `The backup failed: ${backup.error}`);
    return backup;
  }),
];
