import type { Alert } from '../../../contract/alerts';
import type { Settings } from '../../../contract/settings';
import type { Db } from '../../db/tables';

/** Alerts are worked out on reading, so each lasts exactly as long as its cause. */
export type AlertSource = (db: Db, now: string, settings: Settings) => Promise<Alert[]>;
