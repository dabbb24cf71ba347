import { z } from 'zod';
import { MODULE_LABELS, RIGHTS } from '../domain/rights';
import { id, keyOf, requiredText, text } from './core/fields';

export const username = z
  .string('Username is required')
  .trim()
  .min(1, 'Username is required')
  .regex(/^[\w.-]{2,20}$/, 'Please enter valid User Name');

export const newUser = z.object({
  username,
  password: z
    .string('Password is required')
    .min(8, 'Please use a password of at least 8 characters')
    .max(128, 'Please use a password of at most 128 characters'),
  firstName: requiredText(100, 'Please enter a first name'),
  lastName: text(100).default(''),
});
export type NewUser = z.output<typeof newUser>;

export const user = z.object({
  id,
  username: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  roleId: id,
  role: z.string(),
  isAdmin: z.boolean(),
  rights: z.partialRecord(keyOf(MODULE_LABELS), z.array(z.enum(RIGHTS))),
});
export type User = z.output<typeof user>;

export const fullName = (person: Pick<User, 'firstName' | 'lastName'>) =>
  `${person.firstName} ${person.lastName}`.trim();
