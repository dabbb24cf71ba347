import { z } from 'zod';
import type { FormField } from '../../domain/forms/fields';
import { between } from '../core/fields';

/** A setting is declared once: its type, its default, and how the dynamic form asks for it. */
export interface Setting<Schema extends z.ZodType = z.ZodType> extends Omit<FormField, 'key'> {
  schema: Schema;
  initial: z.output<Schema>;
  /** Not sent to every signed-in user. A password is never sent back at all. */
  isPrivate?: boolean;
}

type Extras = Partial<Omit<Setting, 'schema' | 'initial'>>;

export function setting<Schema extends z.ZodType>(
  label: string,
  help: string,
  schema: Schema,
  initial: z.output<Schema>,
  extras: Extras = {},
): Setting<Schema> {
  const isNumber = typeof initial === 'number';
  return {
    label,
    help,
    schema,
    initial,
    displayType: 'text',
    ...(isNumber && { input: 'number' }),
    ...extras,
  };
}

export const toggle = (label: string, help: string, initial: boolean) =>
  setting(label, help, z.boolean(), initial, { displayType: 'checkbox' });

export const opacity = (label: string, help: string, initial: number) =>
  setting(label, `${help} 0 is clear and 1 is solid.`, between(0, 1), initial);
export const lineWidth = (label: string, help: string) =>
  setting(label, help, between(0, 10), 1, { unit: 'px' });
