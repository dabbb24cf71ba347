import { notifications } from '@mantine/notifications';
import { problemOf } from '../api/request';
import { Message } from './use-messages';

/** A toast's text is its id, so the same one never shows twice at once. */

export function toastSuccess(message: string, { stays = false } = {}): void {
  notifications.show({
    id: message,
    message: <Message>{message}</Message>,
    color: 'teal',
    role: 'status',
    ...(stays && { autoClose: false }),
  });
}

export function toastNotice(message: string): void {
  notifications.show({
    id: message,
    message: <Message>{message}</Message>,
    color: 'yellow',
    autoClose: 8000,
    role: 'status',
  });
}

/** Longer than anyone leaves a desk for a call. */
const CENTRED_MILLISECONDS = 24 * 60_000;

/** For news that leaves the user something to do, and so must not be missed. */
export function toastCentred(title: string, message: string): void {
  notifications.show({
    id: message,
    title,
    message: <Message>{message}</Message>,
    color: 'yellow',
    position: 'top-center',
    autoClose: CENTRED_MILLISECONDS,
    role: 'status',
  });
}

/** Errors stay until they are dismissed, so they keep clear of the buttons at a page's top. */
export function toastError(error: unknown): void {
  const message = problemOf(error).detail;
  notifications.show({
    id: message,
    title: 'Error',
    message: <Message>{message}</Message>,
    color: 'red',
    position: 'bottom-center',
    autoClose: false,
  });
}
