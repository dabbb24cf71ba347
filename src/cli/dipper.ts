#!/usr/bin/env node
import { Command } from 'commander';
import { messageOf } from '../domain/input-error';
import { VERSION } from '../server/services/package-files';
import { addBackup } from './backup';
import { addConvert } from './convert';
import { addImport } from './import';
import { addInfectionRate } from './infection-rate';
import { addMission } from './mission';
import { addMove } from './move';
import { addServe } from './serve';
import { addStart } from './start';
import { addUser } from './user';

const oneLine = (message: string) => `${message.trim().replace(/\s*\n\s*/g, ' ')}\n`;

const program = new Command('dipper')
  .description('The operations console of a mosquito-control district')
  .version(VERSION)
  .configureOutput({ outputError: (message, write) => write(oneLine(message)) });

const COMMANDS = [
  ...[addStart, addServe, addUser, addBackup, addMove],
  ...[addConvert, addImport, addMission, addInfectionRate],
];
for (const add of COMMANDS) add(program);

try {
  await program.parseAsync();
} catch (error) {
  process.stderr.write(oneLine(messageOf(error)));
  process.exitCode = 1;
}
