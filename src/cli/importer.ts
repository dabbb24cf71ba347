import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { User } from '../contract/users';
import { InputError } from '../domain/input-error';
import { openDatabase } from '../server/db/open';
import { sqlitePathOf, type StoreOptions } from '../server/db/store';
import { readGroup, SUPER_ADMIN_GROUP } from '../server/features/access-groups/queries';
import { sweepRetiredRolls } from '../server/features/parcels/operations';
import { createDistrict } from '../server/features/settings/operations';
import { readDistrict, readSettings } from '../server/features/settings/queries';
import { commandLineUser } from '../server/features/users/operations';
import type { Importer } from '../server/flows/import-batch';
import { runWrite } from '../server/records/write';
import type { Report } from '../server/services/task';
import { Workers } from '../server/services/workers';
import { warn } from './options';

export interface ImporterOptions extends StoreOptions {
  dryRun?: boolean;
  timeZone?: string;
}

const QUIET_MILLISECONDS = 2000;
const LARGE_BYTES = 2 ** 20;

/** A terminal gets one line that is rewritten. A log gets a line now and then, for a large file only. */
function progressLine(isLarge: boolean) {
  const { stderr } = process;
  let [next, isShowing] = [Date.now() + QUIET_MILLISECONDS, false];
  const report: Report = ({ stage, fraction }) => {
    if (Date.now() < next || !(stderr.isTTY || isLarge)) return;
    next = Date.now() + (stderr.isTTY ? 200 : QUIET_MILLISECONDS);
    isShowing = stderr.isTTY;
    const text = `${stage}: ${Math.floor(fraction * 100)}%`;
    stderr.write(stderr.isTTY ? `\r\x1b[K${text}` : `${text}\n`);
  };
  return { report, clear: () => isShowing && stderr.write('\r\x1b[K') };
}

/** Gives the command line what a call to the server has. A new district is made by the first write. */
export async function withImporter<T>(
  options: ImporterOptions,
  fileBytes: number,
  work: (importer: Importer) => Promise<T>,
): Promise<T> {
  // A dry run must not even leave an empty database behind.
  const isRehearsed = options.dryRun && !options.databaseUrl && !existsSync(sqlitePathOf(options));
  const data = isRehearsed ? mkdtempSync(join(tmpdir(), 'dipper-dry-run-')) : options.data;
  const [database, workers, progress] = [
    await openDatabase({ ...options, data }),
    new Workers(),
    progressLine(fileBytes > LARGE_BYTES),
  ];
  const { read: db } = database;
  const [now, { signal }, { report }] = [
    () => new Date().toISOString(),
    new AbortController(),
    progress,
  ];
  try {
    const [isNew, stored] = [!(await readDistrict(db)), await readSettings(db)];
    const { timeZone: TIME_ZONE = stored.TIME_ZONE } = options;
    if (!isNew && TIME_ZONE !== stored.TIME_ZONE)
      throw new InputError(
        `This district keeps the time of ${stored.TIME_ZONE}, which only its settings can change.`,
      );
    const group = await readGroup(db, SUPER_ADMIN_GROUP);
    const write: Importer['write'] = (step) =>
      runWrite(database, { actor: null, now: now() }, async (anonymous) => {
        if (!(await readDistrict(anonymous.trx))) await createDistrict(anonymous, { TIME_ZONE });
        const actor: User = {
          ...group,
          ...(await commandLineUser(anonymous)),
          roleId: group.id,
          role: group.name,
        };
        return step({ ...anonymous, actor });
      });
    const result = await work({
      ...{ db, write, report, signal, step: write, actor: group, now: now() },
      settings: { ...stored, TIME_ZONE },
      services: { database, now, closing: signal },
      compute: (task, input) => workers.run(task, input, { report }),
    });
    // No server may be running to clear away an edition of parcels that was replaced.
    await sweepRetiredRolls(database, signal);
    progress.clear();
    if (isNew && (await readDistrict(db)))
      warn(
        `This made a new district, in the time zone ${TIME_ZONE}. Add someone who can sign in with dipper user add.`,
      );
    return result;
  } finally {
    progress.clear();
    await workers.close();
    await database.close();
    if (isRehearsed) rmSync(data, { recursive: true, force: true });
  }
}
