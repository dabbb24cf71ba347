import { asChoice, asText } from './cell-readers';

/** The columns that every laboratory's table of results has, in the words that they use. */

export const RESULT_FIELD = {
  label: 'Result',
  aliases: [
    ...['result', 'test result', 'test status name', 'results', 'final result', 'wnv result'],
    ...['wnv present', 'positive', 'is positive', 'test status', 'status', 'outcome'],
  ],
  isNeeded: true,
  read: asChoice({
    positive: ['positive', 'pos', '1', '+', 'confirmed', 'detected', 'true', 'yes', 'y'],
    negative: ['negative', 'neg', '0', '-', 'not detected', 'undetected', 'false', 'no', 'n'],
    pending: ['pending', 'not tested', 'untested', 'in progress', 'awaiting'],
    inconclusive: ['inconclusive', 'indeterminate', 'equivocal', 'presumptive', 'invalid'],
  }),
};

export const POOL_SIZE_HEADERS = [
  ...['pool size', 'number of mosquitoes', 'num mosquitos', 'num mosquitoes', 'num count'],
  ...['mosquitoes', 'number in pool', 'number tested', 'size', 'count'],
];

export const TARGET_FIELD = {
  label: 'Target',
  aliases: ['target', 'test target acronym', 'test target', 'pathogen', 'virus', 'agent'],
  read: asText,
};
