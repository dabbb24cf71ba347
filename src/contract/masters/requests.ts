import { NOTICE_LABELS, PLACEHOLDERS, templateFault } from '../../domain/rules/notices';
import { METHOD_LABELS } from '../../domain/rules/plans';
import {
  choice,
  colour,
  DESCRIPTION,
  flag,
  LISTED,
  type MasterList,
  NEEDED,
  notes,
  quantity,
  ref,
  text,
  whole,
} from './declare';

const module = 'requestLists';

const FOR_RESIDENTS = {
  publicLabel: text('What the resident reads', LISTED),
  spanishLabel: text('The same in Spanish'),
};

export const REQUEST_LISTS = {
  requestStatuses: {
    title: 'Service request statuses',
    noun: 'request status',
    about: 'The steps that a service request goes through.',
    module,
    fields: {
      stage: choice(
        'Stage',
        { open: 'Open', review: 'In review', closed: 'Closed' },
        { ...NEEDED, fixedOnceUsed: true },
      ),
      position: whole('Order', NEEDED),
      colour: colour('Colour', LISTED),
      reachedBy: choice(
        'Set by itself on',
        { assignment: 'Assignment', response: 'A response' },
        { ...LISTED, help: 'An open request moves on to it, and never back.' },
      ),
      ...FOR_RESIDENTS,
    },
  },
  requestOutcomes: {
    title: 'Service request outcomes',
    noun: 'request outcome',
    about: 'How a service request can end.',
    module,
    fields: FOR_RESIDENTS,
  },
  requestTypes: {
    title: 'Service request types',
    noun: 'request type',
    about: 'What a resident can ask for. Each type has its own questions.',
    module,
    faults: ({ hintReplacesForm, hintLink }) => ({
      hintLink:
        hintReplacesForm === true && !hintLink && 'Please enter the link that replaces the form',
    }),
    fields: {
      spanishName: text('Name in Spanish'),
      dueWorkingDays: whole('Due in', { ...NEEDED, unit: 'working days', most: 365 }),
      hint: notes('Hint', {
        ...LISTED,
        help: 'Shown on the public page when this type is selected.',
      }),
      spanishHint: notes('Hint in Spanish'),
      hintLink: text('Link in the hint', { validator: 'url' }),
      isPublic: flag('Offered to the public', LISTED),
      hintReplacesForm: flag('The link replaces the form', {
        help: 'As for dead birds, where the state takes the reports.',
      }),
      alertsSupervisor: flag('Urgent for a supervisor', LISTED),
    },
  },
  responseTypes: {
    title: 'Service request responses',
    noun: 'response type',
    about: 'What staff can do in answer to a request.',
    module,
    fields: { description: DESCRIPTION },
  },
  breedingSources: {
    title: 'Backyard sources',
    noun: 'backyard source',
    about: 'What a home inspection looks for.',
    module,
    fields: {
      advice: notes('Advice', { ...LISTED, help: 'Printed on the report where it was found.' }),
    },
  },
  noticeTemplates: {
    title: 'Notice templates',
    noun: 'notice template',
    about: 'The letters to owners. A change leaves those already sent as they were.',
    module,
    faults: ({ heading, body }) => ({
      heading: templateFault(String(heading)),
      body: templateFault(String(body)),
    }),
    fields: {
      kind: choice('Notice', NOTICE_LABELS, NEEDED),
      complyDays: whole('Time to comply', { ...NEEDED, unit: 'days', most: 365 }),
      heading: text('Heading', NEEDED),
      body: notes('Letter', {
        required: true,
        help: `These are filled in: ${PLACEHOLDERS.map((name) => `{${name}}`).join(' ')}`,
      }),
    },
  },
  standardTreatments: {
    title: 'Standard treatments',
    noun: 'standard treatment',
    about: 'Usual combinations of product, dose and method.',
    module,
    fields: {
      materialId: ref('Material', 'materials', NEEDED),
      method: choice('Method', METHOD_LABELS, NEEDED),
      quantity: quantity('Quantity', NEEDED),
      unitId: ref('Unit', 'units', NEEDED),
      per: choice('For each', { site: 'Site', acre: 'Acre' }, NEEDED),
      siteTypeId: ref('For site type', 'siteTypes'),
      equipmentId: ref('Equipment', 'equipment'),
      instructions: notes('Instructions'),
    },
  },
} satisfies Record<string, MasterList>;
