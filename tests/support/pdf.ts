import { execFileSync } from 'node:child_process';

export const textOfPdf = (input) =>
  String(execFileSync('pdftotext', ['-layout', '-', '-'], { input })).replace(/[ \t]+/g, ' ');
