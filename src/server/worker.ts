import { parentPort } from 'node:worker_threads';
import { InputError } from '../domain/input-error';
import { copyDatabase } from './features/backups/tasks';
import { makeExportFile } from './features/exports/tasks';
import {
  analysePlan,
  bufferExclusions,
  drawPaperMap,
  findGaps,
  previewMission,
  readMission,
} from './features/missions/tasks';
import { previewOverlay, stageOverlay } from './features/imports/tasks';
import { measurePlan, previewTreatment } from './features/plans/tasks';
import { printLabels, readResultTable } from './features/samples/tasks';
import { judgeGround } from './features/spray-checks/tasks';
import { readImportFile, stageParcels } from './flows/imports/tasks';
import { printPaper } from './http/paper-task';
import { cleanPhoto } from './features/residents/tasks';
import { writeTable, writeWorkbook } from './http/table-task';
import type { Task, WorkerMessage } from './services/task';

const TASKS: Task<never, unknown>[] = [
  copyDatabase,
  writeTable,
  writeWorkbook,
  printPaper,
  cleanPhoto,
  printLabels,
  readResultTable,
  previewOverlay,
  stageOverlay,
  readImportFile,
  stageParcels,
  previewMission,
  readMission,
  analysePlan,
  findGaps,
  bufferExclusions,
  drawPaperMap,
  measurePlan,
  previewTreatment,
  makeExportFile,
  judgeGround,
];

const send = (message: WorkerMessage) => parentPort?.postMessage(message);

async function perform({ name, input }: { name: string; input: never }): Promise<void> {
  try {
    const task = TASKS.find((candidate) => candidate.name === name);
    if (!task) throw new Error(`No task is registered as ${name}.`);
    const output = await task.run(input, (progress) => send({ type: 'progress', progress }));
    send({ type: 'done', output });
  } catch (error) {
    if (error instanceof InputError)
      send({ type: 'refused', message: error.message, remedy: error.remedy });
    else send({ type: 'failed', error });
  }
}

parentPort?.on('message', (message: Parameters<typeof perform>[0]) => void perform(message));
