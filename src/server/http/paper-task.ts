import { drawMap, type PaperMap } from '../../formats/papers/map';
import type { Paper } from '../../formats/papers/paper';
import { defineTask } from '../services/task';

export const printPaper = defineTask('printPaper', async (paper: Paper) =>
  (await import('../../formats/papers/pdf')).writePaper(paper),
);

export const drawPaperMap = defineTask('drawPaperMap', (job: { map: PaperMap; width: number }) =>
  drawMap(job.map, job.width),
);
