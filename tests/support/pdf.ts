import { execFileSync, spawnSync } from 'node:child_process';

export const canReadPdf = !spawnSync('pdftotext', ['-v']).error;
export const textOfPdf = (input) =>
  String(execFileSync('pdftotext', ['-layout', '-', '-'], { input })).replace(/[ \t]+/g, ' ');
