import type { Generated } from 'kysely';
import type { FormSource, Question } from '../../../contract/forms';

declare module '../../db/tables' {
  interface Tables {
    forms: { id: Generated<number>; version: number; source: FormSource; owner: string };
    /** A removed question stays, with no position, so that its key never starts at edition 1 again. */
    questions: Omit<Question, 'options' | 'choices' | 'spanishChoices' | 'validators'> & {
      spanishChoices: string;
      formId: number;
      position: number | null;
      choices: string;
      validators: string;
      /** Options' earlier names, each with its present one. */
      renamed: string;
    };
  }
}
