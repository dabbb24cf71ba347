import { InputError } from '../../../domain/input-error';
import { quoted, truncate } from '../../../domain/text';
import { formatNumber } from '../../../domain/units';
import { asChoice, asNumber, type CellReader } from '../../../formats/tables/cell-readers';
import type { Field } from './kind';

/** The words in which a kind declares its columns. */

type More = Omit<Field, 'label' | 'aliases' | 'read'>;

/** `aliases` are the other headers that it is known by, with commas between, best first. */
export const field = <T>(
  label: string,
  read: CellReader<T>,
  aliases: string,
  more: More = {},
): Field<T> => ({
  label,
  read,
  aliases: [label, ...aliases.split(/,\s*/).filter(Boolean)],
  ...more,
});

export const NEEDED = { isNeeded: true };

export const asWords =
  (longest = 200): CellReader<string> =>
  () =>
  (cell) => {
    if (cell.length > longest)
      throw new InputError(`it is longer than ${formatNumber(longest)} characters`);
    return cell;
  };
export const asNotes = asWords(4000);

const LONGEST_NAME = 100;

export const asName: CellReader<string> = ({ cells, warn }) => {
  if (cells.some((cell) => cell.length > LONGEST_NAME))
    warn(`long names are cut to ${LONGEST_NAME} characters`);
  return (cell) => truncate(cell, LONGEST_NAME).trim();
};

/** A spreadsheet or a data frame turns the code 17 into 17.0. */
export const asCode: CellReader<string> = (column) => (cell) =>
  asWords()(column)(cell.replace(/^(\d+)\.0+$/, '$1'));

export const asBetween =
  (least: number, most: number, reader = asNumber): CellReader<number> =>
  (column) => {
    const read = reader(column);
    return (cell) => {
      const value = read(cell);
      if (value >= least && value <= most) return value;
      throw new InputError(
        `${quoted(cell)} is not from ${formatNumber(least)} to ${formatNumber(most)}`,
      );
    };
  };

const asYesOrNo = asChoice({
  yes: ['yes', 'y', 'true', 't', '1', 'x', 'active'],
  no: ['no', 'n', 'false', 'f', '0', 'inactive'],
});

export function flagField(label: string, aliases: string, more: More = {}) {
  const read: CellReader<boolean> = (column) => {
    const choose = asYesOrNo(column);
    return (cell) => choose(cell) === 'yes';
  };
  return field(label, read, aliases, { suggests: ['Yes', 'No'], ...more });
}

/** One of Dipper's own values, by its key, its label or some other spellings. */
export function choiceField<Key extends string>(
  label: string,
  labels: Record<Key, string>,
  aliases: string,
  { spellings, ...more }: More & { spellings?: Partial<Record<string, string>> } = {},
) {
  const keys = Object.keys(labels) as Key[];
  const known = keys.map((key) => [
    key,
    [labels[key], key, ...(spellings?.[key]?.split(/,\s*/) ?? [])],
  ]);
  const suggests = keys.map((key) => labels[key]);
  const read = asChoice(Object.fromEntries(known) as Record<Key, string[]>);
  return field(label, read, aliases, { suggests, example: suggests[0], ...more });
}

/** An entry of one of the district's lists, by its name or code. */
export const listField = (
  label: string,
  list: string,
  aliases: string,
  { parent, ...more }: More & { parent?: string } = {},
) => field(label, asName, aliases, { suggests: { list, parent }, ...more });

export const sourceIdField = (aliases: string) =>
  field('Source ID', asCode, `${aliases}, global id`, {
    example: '1001',
    help: 'Its id in the old system. A row whose id comes again changes the same record.',
  });

/** Degrees have no thousands, so a comma in them is always the decimal one. */
const asDegrees: CellReader<number> = () => (cell) => {
  const [, sign, digits, side = ''] =
    /^([-+−]?)(\d+(?:[.,]\d+)?(?:e[-+]?\d+)?) ?°? ?([NSEW])?$/i.exec(cell.normalize('NFKC')) ?? [];
  if (!digits) throw new InputError(`${quoted(cell)} is not a number of degrees`);
  return Number(digits.replace(',', '.')) * (/[-−SW]/i.test(`${sign}${side}`) ? -1 : 1);
};

export const POSITION = {
  latitude: field(
    'Latitude',
    asBetween(-90, 90, asDegrees),
    'lat, site latitude, centroid lat, point y, y',
    { example: '26.41' },
  ),
  longitude: field(
    'Longitude',
    asBetween(-180, 180, asDegrees),
    'lon, long, lng, site longitude, centroid lon, point x, x',
    { example: '-81.42' },
  ),
};

export const NOTES = field('Notes', asNotes, 'comments, comment, note, remarks');

/** GIS offices name this attribute in every way. */
export const areaNameField = (aliases: string, example: string) =>
  field('Name', asName, aliases, {
    example,
    like: [/name/i, /^(title|label|block|zone)$/i, /code|^id$/i],
    help: 'Without it they are numbered.',
  });
