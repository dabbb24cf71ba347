import { z } from 'zod';
import { done } from './core/fields';
import { defineRoute } from './core/route';
import { password, username } from './users';

export const RESET_MAIL_COMING = 'You will receive an email with reset password link';

export const botSolution = z
  .string()
  .max(2000)
  .describe('A solved challenge from /bot-challenges, as ALTCHA encodes it');
const token = z.string().max(100);

export const passwordsApi = {
  challenge: defineRoute({
    method: 'POST',
    path: '/bot-challenges',
    summary: 'An ALTCHA version 1 challenge, good for one use within ten minutes',
    access: 'public',
    response: z.object({
      algorithm: z.string(),
      challenge: z.string(),
      maxnumber: z.int().optional(),
      salt: z.string(),
      signature: z.string(),
    }),
  }),
  forgot: defineRoute({
    method: 'POST',
    path: '/password-links',
    summary: 'Mail a reset link, at most hourly. The answer is the same for any username',
    access: 'public',
    body: z.object({ username, botSolution }),
    response: done,
  }),
  checkLink: defineRoute({
    method: 'POST',
    path: '/password-links/check',
    summary: 'Whose password a link would set, without using it up',
    access: 'public',
    body: z.object({ token }),
    response: z.object({ username: z.string(), isInvited: z.boolean() }),
  }),
  reset: defineRoute({
    method: 'POST',
    path: '/password-resets',
    summary: "Use a link up to set a password, which ends the user's sign-ins",
    access: 'public',
    body: z.object({ token, password }),
    response: done,
  }),
  change: defineRoute({
    method: 'PUT',
    path: '/users/me/password',
    summary: "Change one's own password, which ends one's other sign-ins",
    access: 'self',
    body: z.object({
      currentPassword: z.string().min(1, 'Password is required').max(128),
      password,
    }),
    response: done,
  }),
};
