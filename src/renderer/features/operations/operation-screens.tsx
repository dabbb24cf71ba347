import { Badge, Text } from '@mantine/core';
import { IconBan, IconClockPlay, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { activitiesApi } from '../../../contract/activities';
import type { Route } from '../../../contract/core/route';
import {
  deletion,
  type FieldState,
  type Operation,
  operationsApi,
} from '../../../contract/operations';
import { whyNotEditActivity, whyNotMine } from '../../../domain/rules/activities';
import { OPERATIONS, whyNotCorrect } from '../../../domain/rules/operations';
import { useApi, useSend } from '../../api/hooks';
import { useSession } from '../../api/session';
import type { Screen } from '../../shell/feature';
import { ActionButton } from '../../ui/action-button';
import { askForReason } from '../../ui/form/reason-dialog';
import { WithHistory } from '../../ui/history';
import { Narrow, Page, Scroll } from '../../ui/page';
import { idsIn, paths } from '../../ui/paths';
import { Empty, Loaded, Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { useWords } from '../../ui/use-words';
import { WithRecord } from '../../ui/with-record';
import { StartActivityForm } from '../activities/activity-panel';
import { OperationEditor } from './operation-editor';
import type { OperationApi, OperationForm, RecordOf } from './operation-form';

const ALL = { label: 'Operations', to: paths.operations };

function WithSite({
  id,
  children,
}: {
  id: number | null | undefined;
  children: (site: FieldState | null) => ReactNode;
}) {
  return id ? (
    <WithRecord route={operationsApi.fieldState} id={id}>
      {children}
    </WithRecord>
  ) : (
    children(null)
  );
}

function NewOperation<Api extends OperationApi>(props: {
  declared: OperationForm<Api>;
  site: FieldState | null;
}) {
  const [{ site, declared }, { user }, words] = [props, useSession(), useWords()];
  const [id] = idsIn(useParams().activityId ?? null);
  const [requestId] = idsIn(useParams().requestId ?? null);
  const named = useApi(activitiesApi.get, id ? { params: { id } } : null);
  const running = useApi(activitiesApi.current, id ? null : {});
  const { label, trait } = OPERATIONS[declared.api.kind];
  const isOffered = !site || trait === 'never' || site.offers.includes(declared.api.kind);
  return (
    <Page name={[words(label), site?.name].filter(Boolean).join(', ')} parent={ALL}>
      <Narrow>
        <Loaded query={id ? named : running}>
          {(activity) => {
            const blocker = isOffered
              ? activity && whyNotEditActivity(user, activity)
              : `${label} is not offered here, because of the site's type or because it is inactive.`;
            if (blocker)
              return (
                <Empty icon={IconBan} title="It cannot be recorded here">
                  {blocker}
                </Empty>
              );
            return activity ? (
              <OperationEditor {...props} activity={activity} requestId={requestId} />
            ) : (
              <Scroll>
                <Warnings items={['Please start Activity. The form then follows.']} />
                <StartActivityForm />
              </Scroll>
            );
          }}
        </Loaded>
      </Narrow>
    </Page>
  );
}

function DeleteOperation({ record, route }: { record: Operation; route: Route }) {
  const [send, { user }] = [useSend(), useSession()];
  const ask = () =>
    askForReason({
      verb: 'Delete',
      consequence: 'What it did is undone. It stays in the records, marked as deleted.',
      schema: deletion,
      async act(reason) {
        await send(route, { params: record, query: { version: String(record.version), reason } });
        toastSuccess('The operation is deleted');
      },
    });
  return (
    <ActionButton
      needs={route}
      icon={IconTrash}
      blocker={whyNotCorrect(user, record)}
      onClick={ask}
    >
      Delete
    </ActionButton>
  );
}

function SavedOperation<Api extends OperationApi>(props: {
  declared: OperationForm<Api>;
  record: RecordOf<Api>;
}) {
  const [{ record, declared }, { user }, { dateTime }] = [props, useSession(), useDates()];
  const { api, Actions } = declared;
  const { siteId, activityId, deletedAt } = record as Operation;
  return (
    <Page
      name={record.name}
      parent={siteId ? { label: 'Operation history', to: paths.operationHistory(siteId) } : ALL}
      badges={
        <>
          <Text c="dimmed" flex="none">
            by {record.user}
          </Text>
          {deletedAt && <Badge color="red">Deleted</Badge>}
        </>
      }
      actions={
        <>
          {Actions && !deletedAt && <Actions record={record} />}
          {activityId && !whyNotMine(user, record) && (
            <ActionButton
              needs={activitiesApi.get}
              icon={IconClockPlay}
              to={paths.activity(activityId)}
            >
              Activity
            </ActionButton>
          )}
          {!deletedAt && <DeleteOperation record={record} route={api.remove} />}
        </>
      }
    >
      {deletedAt && (
        <Warnings
          items={[
            `Deleted by ${record.deletedBy}, ${dateTime(deletedAt)}: ${record.deletedReason}`,
          ]}
        />
      )}
      <Narrow>
        <WithHistory route={api.history} id={record.id}>
          <WithSite id={siteId}>
            {(site) => <OperationEditor {...props} site={site} activity={null} />}
          </WithSite>
        </WithHistory>
      </Narrow>
    </Page>
  );
}

/** The screens on which one kind of operation is recorded, and later seen and corrected. */
export function operationScreens<Api extends OperationApi>(declared: OperationForm<Api>): Screen[] {
  const { api } = declared;
  const New = () => (
    <WithSite id={idsIn(useParams().siteId ?? null)[0]}>
      {(site) => <NewOperation declared={declared} site={site} />}
    </WithSite>
  );
  const Saved = () => (
    <WithRecord<Route> route={api.get}>
      {(record) => <SavedOperation declared={declared} record={record as RecordOf<Api>} />}
    </WithRecord>
  );
  return [
    {
      path: `activity/${OPERATIONS[api.kind].screen}/:siteId/:activityId/:requestId?`,
      access: api.create.access,
      Component: New,
    },
    { path: `operation/${api.kind}/:id`, access: api.get.access, Component: Saved },
  ];
}
