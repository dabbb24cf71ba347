import { IconClockHour4, IconClockPlay, IconPlayerPlay, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { activitiesApi, activityList, hoursList } from '../../../contract/activities';
import { labelOptions } from '../../../domain/forms/fields';
import {
  ACTIVITY_STATUS_LABELS,
  HOUR_TYPE_LABELS,
  overseesWork,
} from '../../../domain/rules/activities';
import { addDays, isDay } from '../../../domain/time';
import { useSession } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { SiblingScreens } from '../../ui/sibling-screens';
import { useDates } from '../../ui/use-dates';
import { ApproveActivities } from './activity-card';
import { openActivityForm } from './activity-dialog';
import { ActivityBadge } from './activity-evidence';

const SCREENS = <SiblingScreens screens={{ Activities: paths.activities, Hours: paths.hours }} />;
const PAY_PERIOD_DAYS = 14;

function useFilters() {
  const [users, types] = [optionsOf(useOptions('users')), optionsOf(useOptions('actionTypes'))];
  const byPerson = { key: 'userIds', label: 'Person', type: 'choices', options: users } as const;
  const statuses = labelOptions(ACTIVITY_STATUS_LABELS);
  return [
    ...(overseesWork(useSession().user) ? [byPerson] : []),
    { key: 'actionTypeIds', label: 'Action type', type: 'choices', options: types },
    { key: 'statuses', label: 'Status', type: 'choices', options: statuses },
    { key: 'from', label: 'From', type: 'date' },
    { key: 'to', label: 'To', type: 'date' },
  ] as const;
}

export function ActivityList() {
  const [vehicles, hourTypes] = [optionsOf(useOptions('vehicles')), labelOptions(HOUR_TYPE_LABELS)];
  const needs = activitiesApi.start;
  return (
    <RecordList
      list={activityList}
      notice={SCREENS}
      actions={
        <>
          <ActionButton primary needs={needs} icon={IconPlayerPlay} to={paths.addActivity}>
            Start Activity
          </ActionButton>
          <ActionButton needs={needs} icon={IconPlus} onClick={() => openActivityForm()}>
            Enter a past one
          </ActionButton>
        </>
      }
      filters={[
        ...useFilters(),
        {
          key: 'hourTypes',
          label: 'Hour type',
          type: 'choices',
          options: hourTypes,
          advanced: true,
        },
        { key: 'vehicleIds', label: 'Vehicle', type: 'choices', options: vehicles, advanced: true },
      ]}
      cells={{
        startedAt: { linkTo: ({ id }) => paths.activity(id) },
        status: { width: 150, render: ({ status }) => <ActivityBadge status={status} /> },
        hours: { width: 80 },
        hourType: { width: 100 },
        operationCount: { width: 100 },
      }}
      bulk={(records, clear) => <ApproveActivities records={records} onDecided={clear} />}
      empty={{
        icon: IconClockPlay,
        title: 'No activities yet',
        hint: 'Start one when work begins. Everything recorded until it is closed belongs to it.',
      }}
    />
  );
}

export function HoursList() {
  const [[params], { day, today }] = [useSearchParams(), useDates()];
  const period = ['from', 'to'].flatMap((end) => {
    const date = params.get(end) ?? '';
    return isDay(date) ? `${end} ${day(date)}` : [];
  });
  const filters = useFilters();
  // It opens on the last pay period. Those dates can then be changed or cleared like any filter.
  const [hasOpened, setOpened] = useState(params.size > 0);
  if (!hasOpened && params.size > 0) setOpened(true);
  if (!hasOpened)
    return <Navigate replace to={`?from=${addDays(today(), 1 - PAY_PERIOD_DAYS)}&to=${today()}`} />;
  return (
    <RecordList
      list={hoursList}
      name={[hoursList.title, ...period].join(' ')}
      notice={SCREENS}
      filters={[...filters]}
      cells={{ activities: { width: 90 }, unapproved: { width: 140 } }}
      empty={{
        icon: IconClockHour4,
        title: 'No hours yet',
        hint: 'Hours count once their activity is closed.',
      }}
    />
  );
}
