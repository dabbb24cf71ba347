import { withoutMetadata } from '../../../formats/photos';
import { defineTask } from '../../services/task';

export const cleanPhoto = defineTask('cleanPhoto', (bytes: Uint8Array) => withoutMetadata(bytes));
