import type { Command } from 'commander';
import { InputError } from '../domain/input-error';
import { readSource } from './files';
import { say, warn } from './options';

export function addInfectionRate(program: Command): void {
  program
    .command('infection-rate')
    .description('print the infection rate of each MMWR week, as CSV')
    .argument('<file>', 'a CSV, TSV or Excel table with a row a pool: date, pool size and result')
    .option('--target <name>', 'the virus to count, when the table has tests for several')
    .action(async (file: string, { target }: { target?: string }) => {
      const { weeklyRates } = await import('../formats/tables/weekly-rates');
      const { csv, warnings } = await weeklyRates(readSource(file).bytes, target).catch(
        (error: unknown) => {
          if (!(error instanceof InputError)) throw error;
          throw new InputError(`Cannot read ${file}: ${error.message}.`);
        },
      );
      warnings.forEach(warn);
      say(csv);
    });
}
