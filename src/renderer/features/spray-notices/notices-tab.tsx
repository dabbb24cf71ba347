import { Anchor, Group, Stack, Text, Textarea } from '@mantine/core';
import { IconPrinter, IconSend } from '@tabler/icons-react';
import { useEffect, useEffectEvent } from 'react';
import type { Plan } from '../../../contract/plans';
import {
  type NoticeStanding,
  type SprayNotice,
  sprayNoticesApi as api,
} from '../../../contract/spray-notices';
import { isOpenPlan } from '../../../domain/rules/plans';
import { whyNotSendNotice } from '../../../domain/rules/spray-notices';
import { count } from '../../../domain/text';
import { formatFeet } from '../../../domain/units';
import { download } from '../../api/download';
import { useApi, useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Scroll, Section } from '../../ui/page';
import { Loaded, Warnings } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import { Attempts, NeighbourRow } from './neighbour-row';

const MAIL_WAITS_SECONDS = [1, 3, 8, 20, 75];

type Neighbours = NoticeStanding['neighbours'];

function SendForm({ plan, due, close }: { plan: Plan; due: Neighbours; close: () => void }) {
  const [send, { dateTime }] = [useSend(), useDates()];
  const form = useRecordForm({
    initial: { version: plan.version, message: '' },
    schema: api.send.body,
    save: (body, options) => send(api.send, { params: plan, body }, options),
    onSaved: close,
  });
  const mailed = due.filter(({ email }) => email).length;
  const ways = [
    mailed && count(mailed, 'mail'),
    due.length > mailed && count(due.length - mailed, 'call'),
  ];
  return (
    <DialogForm form={form} submit="Send" onCancel={close}>
      <Text>
        {ways.filter(Boolean).join(' and ') || 'The notice'} will announce {plan.material} on{' '}
        {plan.scheduledAt && dateTime(plan.scheduledAt)}, with its ingredients, the place and the
        applicator.
      </Text>
      <Textarea label="Anything to add" autosize minRows={2} {...form.field('message')} />
    </DialogForm>
  );
}

function SentNotice({ notice }: { notice: SprayNotice }) {
  return (
    <Stack gap="sm">
      {notice.recipients.map((sent) => (
        <div key={sent.id}>
          <Text fw={600}>{sent.name}</Text>
          <Attempts sent={sent} />
          <details open={notice.recipients.length === 1}>
            <Text component="summary" size="xs" c="dimmed">
              Its words
            </Text>
            <Text style={{ whiteSpace: 'pre-wrap' }}>{sent.text}</Text>
          </details>
        </div>
      ))}
    </Stack>
  );
}

function ToTell({ plan, standing }: { plan: Plan; standing: NoticeStanding }) {
  const { neighbours, noticeFeet, emergency, notices } = standing;
  const inState = (...states: string[]) => neighbours.filter(({ state }) => states.includes(state));
  const [due, toCall] = [inState('due'), inState('toCall', 'queued')];
  const cautions = [
    emergency && `${emergency} shortens the notice that is owed.`,
    due.length > 0 &&
      notices.length > 0 &&
      'The plan or the registry has changed since notice was sent.',
    inState('queued').length > 0 && 'Mail counts once it has left the outbox. If it cannot, call.',
  ];
  const groups = { 'Not yet sent': due, 'Call sheet': toCall, Told: inState('late', 'told') };
  return (
    <>
      <Group gap={8}>
        <ActionButton
          primary
          needs={api.send}
          icon={IconSend}
          blocker={whyNotSendNotice(plan, due.length, new Date().toISOString())}
          onClick={() =>
            openDialog('Send notice', (close) => <SendForm plan={plan} due={due} close={close} />)
          }
        >
          Send notice
        </ActionButton>
        {toCall.length > 0 && (
          <ActionButton
            needs={api.callSheet}
            icon={IconPrinter}
            onClick={() => download(api.callSheet, { params: plan })}
          >
            Print call sheet
          </ActionButton>
        )}
      </Group>
      <Warnings items={cautions.filter((caution) => typeof caution === 'string')} />
      {neighbours.length === 0 && (
        <Text c="dimmed">
          {noticeFeet > 0
            ? `Nobody in the registry within ${formatFeet(noticeFeet)} has asked to be told.`
            : 'This kind of work needs no notice.'}
        </Text>
      )}
      {Object.entries(groups).map(
        ([title, people]) =>
          people.length > 0 && (
            <Section key={title} title={title}>
              <div role="list">
                {people.map((person) => (
                  <NeighbourRow key={person.entryId} person={person} />
                ))}
              </div>
            </Section>
          ),
      )}
    </>
  );
}

export function NoticesTab({ plan }: { plan: Plan }) {
  const [hidden, { dateTime }] = [whyNotOpen(useSession(), api.standing), useDates()];
  const query = useApi(api.standing, hidden ? null : { params: { id: plan.id } });
  const refetch = useEffectEvent(query.refetch);
  const isMailing = query.current?.neighbours.some(
    ({ sent }) => sent?.mail?.status === 'queued' && !sent.toldAt,
  );
  // Only those who may read the outbox hear on the change feed that a mail has left.
  useEffect(() => {
    const timers = isMailing
      ? MAIL_WAITS_SECONDS.map((seconds) => setTimeout(() => refetch(), seconds * 1000))
      : [];
    return () => timers.forEach(clearTimeout);
  }, [isMailing]);
  if (hidden)
    return (
      <Text c="dimmed" p="md">
        {hidden}
      </Text>
    );
  return (
    <Loaded query={query}>
      {(standing) => (
        <Scroll>
          {isOpenPlan(plan.status) && <ToTell plan={plan} standing={standing} />}
          <Section
            title="Notices sent"
            empty={isOpenPlan(plan.status) ? undefined : 'None was sent.'}
          >
            {standing.notices.map((notice) => (
              <Anchor
                key={notice.id}
                component="button"
                type="button"
                display="block"
                ta="left"
                py={3}
                onClick={() =>
                  openDialog(
                    `Notice of ${dateTime(notice.scheduledAt)}`,
                    () => <SentNotice notice={notice} />,
                    560,
                  )
                }
              >
                {dateTime(notice.createdAt)}: {count(notice.recipients.length, 'neighbour')}, by{' '}
                {notice.createdBy}
              </Anchor>
            ))}
          </Section>
        </Scroll>
      )}
    </Loaded>
  );
}
