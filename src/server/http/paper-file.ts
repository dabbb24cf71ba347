import type { Paper } from '../../formats/papers/paper';
import { readLogo, readSettings } from '../features/settings/queries';
import type { Caller, Download } from './endpoint';
import { printPaper } from './paper-task';

export type PaperContents = Omit<Paper, 'district' | 'contact' | 'logo'>;

/** A letter or a report as a PDF, on the district's letterhead. */
export async function paperFile(
  { db, compute }: Caller,
  name: string,
  contents: PaperContents,
): Promise<Download> {
  const { DISTRICT_NAME: district, DISTRICT_CONTACT: contact } = await readSettings(db);
  const letterhead = { district, contact, logo: await readLogo(db) };
  return {
    fileName: `${name}.pdf`,
    mediaType: 'application/pdf',
    bytes: await compute(printPaper, { ...letterhead, ...contents }),
  };
}
