import { constants, setPriority } from 'node:os';
import { copyDatabase } from './features/backups/tasks';
import { makeExportFile } from './features/exports/tasks';
import {
  analysePlan,
  bufferExclusions,
  findGaps,
  previewMission,
  readMission,
} from './features/missions/tasks';
import { previewOverlay, stageOverlay } from './features/imports/tasks';
import { measurePlan, previewTreatment } from './features/plans/tasks';
import { printLabels, readResultTable } from './features/samples/tasks';
import { judgeGround } from './features/spray-checks/tasks';
import { readImportFile, stageParcels } from './flows/imports/tasks';
import { drawPaperMap, printPaper } from './http/paper-task';
import { cleanPhoto } from './features/residents/tasks';
import { writeTable, writeWorkbook } from './http/table-task';
import { performTasks } from './services/perform';
import type { Task } from './services/task';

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

// Long work gives way to people's calls. Only on Linux is a priority one thread's own.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

performTasks(TASKS);
