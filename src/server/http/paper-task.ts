import type { Paper } from '../../formats/papers/paper';
import { defineTask } from '../services/task';

export const printPaper = defineTask('printPaper', async (paper: Paper) =>
  (await import('../../formats/papers/pdf')).writePaper(paper),
);
