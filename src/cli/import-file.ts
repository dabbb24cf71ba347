import { existsSync } from 'node:fs';
import {
  findImportKind,
  IMPORT_KINDS,
  type ImportKind,
  type ImportResult,
} from '../contract/imports';
import { describeProblems } from '../domain/import-problems';
import { InputError } from '../domain/input-error';
import { count, nameSome } from '../domain/text';
import { isTimeZone } from '../domain/time';
import { formatNumber } from '../domain/units';
import { skippedRowsOf, templateOf } from '../server/flows/imports/files';
import type { Order } from '../server/flows/imports/order';
import { runImport, whyNotImported } from '../server/flows/imports/run';
import { sha256 } from '../server/records/files';
import { checkNotRead, readSource, writeWhole } from './files';
import { type ImporterOptions, withImporter } from './importer';
import { say, warn } from './options';

export interface ImportOptions extends ImporterOptions {
  json?: true;
  skipBadRows?: true;
  skipped?: string;
  map?: Record<string, string>;
  set?: Record<string, string>;
  create: boolean;
  layer?: string;
  crs?: string;
  template?: true;
}

const MOST_WARNINGS = 20;

function printJson({ read, created, updated, skipped, problems }: ImportResult): void {
  const listed = problems
    .toSorted((a, b) => a.row - b.row)
    .map(({ row, column, message }) => ({ row, column, message }));
  say(JSON.stringify({ read, created, updated, skipped, problems: listed }));
}

function printWarnings({ notes, problems, additions }: ImportResult, isDryRun: boolean): void {
  const described = describeProblems(problems).map(({ text }) => text);
  for (const text of [...notes, ...described.slice(0, MOST_WARNINGS)]) warn(text);
  if (described.length > MOST_WARNINGS)
    warn('There are more problems. --json or --skipped lists them all.');
  for (const { list, names } of additions)
    warn(`${isDryRun ? 'Would add' : 'Added'} to ${list.toLowerCase()}: ${nameSome(names)}.`);
}

function summaryOf({ title }: ImportKind, result: ImportResult, isDryRun: boolean): string {
  const { read, created, updated, skipped, unchanged } = result;
  const known = unchanged > 0 ? ` (${formatNumber(unchanged)} imported before)` : '';
  const counts = `${formatNumber(created)} created, ${formatNumber(updated)} updated, ${count(skipped, 'row')} skipped${known}`;
  return `${title}: ${count(read, 'row')} read, ${counts}.${isDryRun ? ' This was a dry run, so nothing changed.' : ''}`;
}

export async function importFile(
  kind: string,
  path: string,
  options: ImportOptions,
): Promise<void> {
  const about = findImportKind(kind.toLowerCase());
  if (!about)
    throw new InputError(
      `There is no kind called ${kind}, only ${nameSome(
        IMPORT_KINDS.map(({ name }) => name),
        100,
      )}.`,
    );
  if (options.template) {
    if (existsSync(path))
      throw new InputError(`${path} already exists, so choose another name for the template.`);
    return writeWhole(path, templateOf(about).bytes);
  }
  if (options.timeZone && !isTimeZone(options.timeZone))
    throw new InputError(`There is no time zone called ${options.timeZone}.`);
  const {
    layer,
    crs,
    map: mapping = {},
    set: values = {},
    skipBadRows = false,
    dryRun: isDryRun = false,
  } = options;
  checkNotRead(options.skipped, [path]);
  const file = readSource(path);
  const order: Order = {
    ...{ about, file, layer, crs, mapping, values, skipBadRows, isDryRun },
    // A bare shapefile's attributes are in a file of their own.
    sha256: file.sidecars
      ? sha256([file, ...file.sidecars].map(({ bytes }) => sha256(bytes)).join())
      : sha256(file.bytes),
    uploadId: null,
    createMissing: options.create,
    keepsCells: options.skipped !== undefined,
  };
  const outcome = await withImporter(options, file.bytes.length, (importer) =>
    runImport(importer, order),
  ).catch((error: unknown) => {
    const needs = error instanceof InputError && error.remedy?.needs;
    throw needs
      ? new InputError(`${error.message.slice(0, -1)}, so choose one with --${needs}.`)
      : error;
  });
  const [{ result }, blocker] = [outcome, whyNotImported(order, outcome)];
  if (outcome.unmapped.length > 0)
    throw new InputError(
      `${blocker?.slice(0, -1)}, so name one with --map or give a value with --set.`,
    );
  if (options.skipped) writeWhole(options.skipped, skippedRowsOf(file.name, outcome).bytes);
  if (options.json)
    printJson(blocker ? { ...result, created: 0, updated: 0, skipped: result.read } : result);
  if (blocker) throw new InputError(blocker);
  printWarnings(result, isDryRun);
  if (!options.json) say(summaryOf(about, result, isDryRun));
}
