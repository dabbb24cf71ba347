import { InputError } from '../domain/input-error';

const MEGABYTE = 1024 * 1024;

export const MOST_FILE_BYTES = 200 * MEGABYTE;
export const MOST_UNZIPPED_BYTES = 500 * MEGABYTE;
export const MOST_FEATURES = 500_000;
export const MOST_ROWS = 2_000_000;

export function checkFileSize(bytes: number): void {
  if (bytes > MOST_FILE_BYTES) {
    throw new InputError(`it is larger than the limit of ${MOST_FILE_BYTES / MEGABYTE} MB`);
  }
}
