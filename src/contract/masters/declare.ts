import type { ValidatorName } from '../../domain/inputs';
import type { Module } from '../../domain/rights';

/** The words in which a master list is declared. Its routes, queries and screens follow from them. */

interface Common {
  label: string;
  required?: boolean;
  help?: string;
  unit?: string;
  /** For a rate: the field that holds its unit, which the form then shows. */
  unitAnAcre?: string;
  /** A column of the list from the start. */
  listed?: boolean;
  /** Starts a new part of the form. */
  heading?: string;
  /** A flag that a new record starts with. */
  startsOn?: boolean;
  /** A date that cannot be after today. */
  isPast?: boolean;
  /** Other records depend on it, so it is fixed once any refers to this one. */
  fixedOnceUsed?: boolean;
}

type Kind =
  | { type: 'text'; validator?: ValidatorName }
  | { type: 'whole' | 'number'; least?: number; most?: number }
  /** A quantity is stored in millionths, and money in cents. */
  | { type: 'quantity' | 'money' }
  /** A figure from a label, or `none` where the label has none, or null until it is entered. */
  | { type: 'limit' }
  | { type: 'choice'; labels: Record<string, string> }
  /** `within` names our field whose value the other record's parent must have. */
  | { type: 'ref'; list: string; within?: string }
  | { type: 'rows'; table: string; owner: string; fields: MasterFields }
  | { type: 'notes' | 'flag' | 'date' | 'clock' | 'colour' | 'file' | 'area' };

export type MasterField = Common & Kind;
export type MasterFields = Record<string, MasterField>;
export type MasterValues = Record<string, unknown>;

export interface MasterList {
  title: string;
  noun: string;
  /** What the list is for, in a sentence. */
  about: string;
  module: Module;
  /** The key of a `ref` or `file` ends in Id, and a record has its name under the key without. */
  fields: MasterFields;
  nameLabel?: string;
  /** For a record that is named after its fields instead of by hand. */
  nameOf?: (record: Record<string, string | number | null>) => string;
  /** Sets of fields whose values no two records share. Default: the name. */
  unique?: string[][];
  /** The field by which pickers narrow this list. */
  parent?: string;
  /** Pairs of fields of which the second may not be less than the first. */
  ranges?: [string, string][];
  /** Any other faults between fields: a message, or something false, by field. */
  faults?: (values: MasterValues) => Record<string, string | false>;
  newestFirst?: string;
}

type Options = Omit<Common, 'label'>;

const plain =
  <Type extends Kind['type']>(type: Type) =>
  (
    label: string,
    options: Options & { validator?: ValidatorName; least?: number; most?: number } = {},
  ) => ({ type, label, ...options });

export const text = plain('text');
export const notes = plain('notes');
export const whole = plain('whole');
export const number = plain('number');
export const quantity = plain('quantity');
export const money = plain('money');
export const limit = plain('limit');
export const flag = plain('flag');
export const date = plain('date');
export const clock = plain('clock');
export const colour = plain('colour');
export const file = plain('file');
export const area = plain('area');

export const choice = (
  label: string,
  labels: Record<string, string>,
  options: Options = {},
): MasterField => ({ type: 'choice', label, labels, ...options });

export const ref = (
  label: string,
  list: string,
  options: Options & { within?: string } = {},
): MasterField => ({ type: 'ref', label, list, ...options });

export const LISTED = { listed: true };
export const NEEDED = { required: true, listed: true };

export const CODE = text('Code', { ...LISTED, validator: 'alphanumeric' });
export const DESCRIPTION = notes('Description', LISTED);

/** A list with these fields gets address search and a map. */
export const PLACE = {
  address: text('Address', LISTED),
  latitude: number('Latitude', { unit: '°', least: -90, most: 90 }),
  longitude: number('Longitude', { unit: '°', least: -180, most: 180 }),
};

export const CONTACT = {
  contactName: text('Contact'),
  phone: text('Phone', { ...LISTED, validator: 'phone' }),
  email: text('E-mail', { validator: 'email' }),
};

/** Where a list gives the name of what a field refers to, or the names in its rows. */
export const nameKeyOf = (key: string, field?: MasterField) =>
  field?.type === 'rows' ? key.replace(/s$/, 'Names') : key.replace(/Id$/, '');
