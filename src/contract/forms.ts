import { z } from 'zod';
import { DISPLAY_TYPE_LABELS, takesOptions } from '../domain/forms/fields';
import { VALIDATORS } from '../domain/inputs';
import { id, keyOf, named, requiredText, shaped, text, version } from './core/fields';
import { defineRoute } from './core/route';

export const FORM_SOURCE_LABELS = {
  siteTypes: 'Site types',
  siteSubTypes: 'Site sub types',
  requestTypes: 'Service request types',
  masterLists: 'Master lists',
} as const;
export type FormSource = keyof typeof FORM_SOURCE_LABELS;

export const OPTION_SOURCE_LABELS = {
  own: 'Written here',
  siteProperties: 'The site properties',
  siteTypes: 'The site types',
} as const;

const key = z
  .string()
  .regex(/^[a-z]\w{0,39}$/i, 'A key is a letter and up to 39 more letters or digits');
const fieldValue = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.array(z.string()).max(500),
  z.null(),
]);

/** By question key. A checkbox takes a boolean, several choices a list, and all else text. */
export const givenAnswers = z.record(key, fieldValue).default({});

/** What a record with questions has. */
export const answered = {
  answers: z.record(z.string(), fieldValue),
  answerTexts: z.array(
    z.object({
      question: z.string(),
      text: z.string(),
      isEarlier: z.boolean().describe('Its question has since changed or gone'),
    }),
  ),
};
export type Answered = z.output<z.ZodObject<typeof answered>>;

const questionFields = z.object({
  key: key.describe("The author's own name for it, by which answers refer to it"),
  label: requiredText(300, 'Please write the question'),
  displayType: keyOf(DISPLAY_TYPE_LABELS),
  help: text(1000).default(''),
  spanishLabel: text(300).default(''),
  spanishHelp: text(1000).default(''),
  spanishChoices: z.array(text(200)).max(200).default([]).describe('In the order of `choices`'),
  mandatory: z.boolean().default(false),
  disabled: z.boolean().default(false),
  optionSource: keyOf(OPTION_SOURCE_LABELS).default('own'),
  choices: z.array(requiredText(200, 'An option cannot be empty')).max(200).default([]),
  validators: z.array(keyOf(VALIDATORS)).max(3).default([]),
  link: shaped('url', 500).default(''),
  parentKey: key.nullable().default(null),
  parentAnswer: text(200).nullable().default(null),
});
export type QuestionInput = z.output<typeof questionFields> & { sameMeaning: boolean };

const question = questionFields.extend({
  edition: z.int(),
  options: z.array(z.object({ value: z.string(), label: z.string() })),
});
export type Question = z.output<typeof question>;

function faultOf(asked: QuestionInput, before: QuestionInput[]): string | null {
  const { displayType, optionSource, choices, parentKey } = asked;
  const parent = before.find((other) => other.key === parentKey);
  if (before.some((other) => other.key === asked.key)) return 'Another question has the same key';
  if (
    takesOptions(displayType) &&
    displayType !== 'checkbox' &&
    optionSource === 'own' &&
    choices.length === 0
  )
    return 'Please write its options';
  if (new Set(choices).size < choices.length) return 'An option is there twice';
  if (displayType === 'button' && !asked.link)
    return 'Please give the address that the button opens';
  if (!parentKey) return null;
  if (!parent || !takesOptions(parent.displayType))
    return 'It must follow a question that has options';
  const isOffered =
    parent.optionSource === 'own'
      ? parent.choices.includes(asked.parentAnswer ?? '')
      : Boolean(asked.parentAnswer);
  return isOffered ? null : 'Please choose the answer that leads to it';
}

export const formInput = z
  .object({
    version: z
      .union([z.literal(0), version])
      .describe('The version that was read, which is 0 until the first save'),
    questions: z
      .array(
        questionFields.extend({
          sameMeaning: z
            .boolean()
            .default(false)
            .describe(
              'Its words or options were only corrected, so earlier answers still answer it',
            ),
        }),
      )
      .max(200),
  })
  .superRefine(({ questions }, context) => {
    for (const [index, asked] of questions.entries()) {
      const message = faultOf(asked, questions.slice(0, index));
      if (message) context.addIssue({ code: 'custom', path: [`question${index + 1}`], message });
    }
  });
export type FormInput = z.output<typeof formInput>;

const owner = z.object({
  source: keyOf(FORM_SOURCE_LABELS),
  owner: z
    .string()
    .regex(/^\w{1,40}$/)
    .describe("A record's id, or a master list's key"),
});
export type FormOwner = z.output<typeof owner>;

const form = z.object({ name: z.string(), version: z.int(), questions: z.array(question) });
export type Form = z.output<typeof form>;

export const requestCard = named.extend({
  spanishName: z.string(),
  spanishHint: z.string(),
  hint: z.string(),
  hintLink: z.string(),
  hintReplacesForm: z.boolean(),
  isPublic: z.boolean(),
  questions: z.array(question),
});
export type RequestCard = z.output<typeof requestCard>;

const reads = ['form', 'siteTypes', 'siteSubTypes', 'siteProperties', 'requestTypes'] as const;

export const formsApi = {
  owners: defineRoute({
    method: 'GET',
    path: '/forms',
    summary: 'Everything that can have questions, with how many it has',
    access: { module: 'questions', right: 'list' },
    response: z.array(owner.extend({ name: z.string(), count: id.or(z.literal(0)) })),
    reads,
  }),
  requestCards: defineRoute({
    method: 'GET',
    path: '/forms/request-cards',
    summary: 'The active service request types, each with its hint and questions',
    access: 'staff',
    response: z.array(requestCard),
    reads,
  }),
  get: defineRoute({
    method: 'GET',
    path: '/forms/:source/:owner',
    summary: 'The questions of a type or a master list',
    access: 'staff',
    params: owner,
    response: form,
    reads,
  }),
  update: defineRoute({
    method: 'PUT',
    path: '/forms/:source/:owner',
    summary:
      'Replace the questions. Earlier answers are kept, with the words that they were given to',
    access: { module: 'questions', right: 'edit' },
    params: owner,
    body: formInput,
    response: form,
    writes: ['form'],
  }),
  check: defineRoute({
    method: 'POST',
    path: '/forms/:source/:owner/check',
    summary: 'Check answers as a save would, saving nothing',
    access: 'staff',
    params: owner,
    body: z.object({ answers: givenAnswers }),
    response: z.object(answered),
  }),
};
