import { REPEAT_LABELS } from '../../domain/holidays';
import {
  choice,
  CODE,
  colour,
  CONTACT,
  date,
  flag,
  LISTED,
  type MasterList,
  NEEDED,
  notes,
  ref,
} from './declare';

const module = 'officeLists';
const MESSAGE = notes('Message', NEEDED);
const SHOWN = { startsOn: date('Shown from', NEEDED), endsOn: date('Shown until', LISTED) };
const NOTICE = {
  module,
  nameLabel: 'Title',
  unique: [],
  ranges: [['startsOn', 'endsOn']],
  newestFirst: 'startsOn',
} satisfies Partial<MasterList>;

export const OFFICE_LISTS = {
  departments: {
    title: 'Departments',
    noun: 'department',
    about: 'The teams that staff belong to.',
    module: 'users',
    fields: {
      code: CODE,
      headId: ref('Head', 'users', LISTED),
      phone: CONTACT.phone,
      email: CONTACT.email,
    },
  },
  holidays: {
    title: 'Holidays',
    noun: 'holiday',
    about:
      'Days off. They show under the bell, set the hour type of an activity, and warn on a plan.',
    module,
    unique: [['name', 'date']],
    fields: { date: date('First date', NEEDED), repeats: choice('Repeats', REPEAT_LABELS, NEEDED) },
  },
  announcements: {
    title: 'Announcements',
    noun: 'announcement',
    about: 'A banner across the top of every screen, until each person dismisses it.',
    ...NOTICE,
    fields: {
      message: MESSAGE,
      ...SHOWN,
      accessGroupId: ref('Only for', 'accessGroups', LISTED),
      isUrgent: flag('Urgent', LISTED),
    },
  },
  notifications: {
    title: 'Notifications',
    noun: 'notification',
    about: 'Messages under the bell, for everyone, a group or one person.',
    ...NOTICE,
    fields: {
      message: MESSAGE,
      notificationTypeId: ref('Type', 'notificationTypes', NEEDED),
      accessGroupId: ref('Only for the group', 'accessGroups'),
      userId: ref('Only for the person', 'users'),
      ...SHOWN,
    },
  },
  notificationTypes: {
    title: 'Notification types',
    noun: 'notification type',
    about: 'The kinds of notification, and which also go out by mail.',
    module,
    fields: {
      colour: colour('Colour', LISTED),
      sendsMail: flag('Also sent by mail', {
        ...LISTED,
        help: 'As soon as a notification is added.',
      }),
    },
  },
} satisfies Record<string, MasterList>;
