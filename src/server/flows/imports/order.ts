import type {
  ImportKind,
  ImportPreview,
  ImportRequest,
  ImportResult,
} from '../../../contract/imports';
import type { SourceFile } from '../../../formats/format';
import type { Write } from '../../records/write';
import type { Reading } from './read-file';

export interface Order extends Omit<ImportRequest, 'uploadId'> {
  about: ImportKind;
  file: SourceFile;
  sha256: string;
  uploadId: number | null;
  isDryRun: boolean;
  /** Keep every cell as it was written, for the file of skipped rows. */
  keepsCells?: boolean;
}

export interface Outcome extends Pick<
  Reading,
  'headers' | 'mapping' | 'unmapped' | 'sample' | 'layers' | 'cells'
> {
  /** Of the good rows, even where bad ones kept them from being saved. */
  result: ImportResult;
  shapes: ImportPreview['shapes'];
}

/** Runs first in the write that publishes an import of a file with these headers. */
export type Claim = (write: Write, headers: string[]) => Promise<void>;
