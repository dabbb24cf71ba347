import { notifications } from '@mantine/notifications';
import { problemOf } from '../api/request';

/** A toast's text is its id, so the same one never shows twice at once. */

export function toastSuccess(message: string): void {
  notifications.show({ id: message, message, color: 'teal', role: 'status' });
}

export function toastNotice(message: string): void {
  notifications.show({ id: message, message, color: 'yellow', autoClose: 8000, role: 'status' });
}

/** Errors stay until they are dismissed. */
export function toastError(error: unknown): void {
  const message = problemOf(error).detail;
  notifications.show({ id: message, title: 'Error', message, color: 'red', autoClose: false });
}
