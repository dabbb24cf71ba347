import type { ValidatorName } from '../inputs';

export const DISPLAY_TYPE_LABELS = {
  text: 'One line of text',
  textbox: 'Text that grows',
  textarea: 'A paragraph',
  select: 'Dropdown',
  selectbox: 'Dropdown with search',
  radiobutton: 'Radio buttons',
  checkbox: 'Checkbox',
  multiselectbox: 'Several from a list',
  date: 'Date',
  datetime: 'Date and time',
  calendar: 'Calendar',
  button: 'Button that opens a link',
} as const;
export type DisplayType = keyof typeof DISPLAY_TYPE_LABELS;

export const isText = (type: DisplayType) => type.startsWith('text');
/** A checkbox without options is a plain yes or no. */
export const takesOptions = (type: DisplayType) => /select|radio|checkbox/.test(type);

export type FieldValue = string | number | boolean | string[] | null;
export type FieldValues = Record<string, FieldValue>;

/** What the dynamic form draws, whether it is a question or a setting. */
export interface FormField {
  key: string;
  label: string;
  displayType: DisplayType;
  help: string;
  mandatory?: boolean;
  disabled?: boolean;
  options?: { value: string; label: string }[];
  validators?: ValidatorName[];
  /** A child is asked only while its parent has this answer. */
  parentKey?: string | null;
  parentAnswer?: string | null;
  link?: string;
  /** For a setting that is a number or a password. */
  input?: 'number' | 'password';
  unit?: string;
}

export const isEmpty = (value: FieldValue | undefined) =>
  value === undefined ||
  value === null ||
  value === '' ||
  (Array.isArray(value) && value.length === 0);

/** The fields that are being asked, given the answers so far. A parent comes before its children. */
export function visibleFields<F extends FormField>(fields: readonly F[], values: FieldValues): F[] {
  const shown = new Set<string>();
  return fields.filter(({ key, parentKey, parentAnswer }) => {
    const isAsked =
      !parentKey || (shown.has(parentKey) && [values[parentKey]].flat().includes(parentAnswer));
    if (isAsked) shown.add(key);
    return isAsked;
  });
}

/** The options that were retyped where they stood, each with its new name. */
export function retypedOptions(
  before: readonly string[],
  after: readonly string[],
): [string, string][] {
  return before.flatMap((was, index): [string, string][] => {
    const is = after[index];
    return is && !after.includes(was) && !before.includes(is) ? [[was, is]] : [];
  });
}

export const labelOptions = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));
