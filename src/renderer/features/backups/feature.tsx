import { Badge, Stack, Text } from '@mantine/core';
import { IconDatabaseExport, IconServer } from '@tabler/icons-react';
import {
  type Backup,
  BACKUP_STATUS_LABELS,
  backupsApi,
  type ServerStatus,
} from '../../../contract/backups';
import { count } from '../../../domain/text';
import { describeAge } from '../../../domain/time';
import { formatBytes } from '../../../domain/units';
import { useApi, useSend } from '../../api/hooks';
import type { Feature } from '../../shell/feature';
import { ActionButton } from '../../ui/action-button';
import { Facts, Figures } from '../../ui/facts';
import { LinkTo } from '../../ui/link-to';
import { Page, Scroll, Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { SmallTable } from '../../ui/small-table';
import { Loaded, Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';

const COLOURS: Record<Backup['status'], string> = {
  running: 'yellow',
  verified: 'green',
  failed: 'red',
};
const STALE_MILLISECONDS = 48 * 3_600_000;

const room = (bytes: number | null) => (bytes === null ? 'Unknown' : formatBytes(bytes));

function worriesOf(status: ServerStatus, last: Backup | undefined): string[] {
  const { mail, databaseBytes, freeBytes, backupFreeBytes } = status;
  const leastFree = Math.min(freeBytes ?? Infinity, backupFreeBytes ?? Infinity);
  return [
    (!last || Date.now() - Date.parse(last.startedAt) > STALE_MILLISECONDS) &&
      'This server has made no backup in the past two days.',
    leastFree < 2 * databaseBytes && 'There is room for fewer than two more backups.',
    !mail.isSetUp && mail.queued > 0 && 'Mail is waiting because no mail server is set.',
    mail.failed > 0 && `${count(mail.failed, 'mail')} could not be delivered.`,
  ].filter((worry) => worry !== false);
}

function Status({ status }: { status: ServerStatus }) {
  const [{ dateTime }, { backups, mail }] = [useDates(), status];
  const last = backups.find((backup) => backup.status === 'verified');
  return (
    <Scroll>
      <Stack maw={900}>
        <Warnings items={worriesOf(status, last)} />
        <Figures
          items={{
            'Last backup': last ? describeAge(last.startedAt, new Date().toISOString()) : 'None',
            'Mail waiting': String(mail.queued),
            'Free disk': room(status.freeBytes),
          }}
        />
        <Facts
          items={{
            Dipper: status.version,
            Database: `${status.engine}, ${formatBytes(status.databaseBytes)}`,
            'Backup folder': `${status.backupFolder} (${room(status.backupFreeBytes)} free)`,
            Schedule: <LinkTo to={`${paths.settings}?tab=Backups`}>Backup settings</LinkTo>,
            'Oldest waiting mail': mail.oldestQueuedAt && (
              <LinkTo to={`${paths.mail}?statuses=queued`}>{dateTime(mail.oldestQueuedAt)}</LinkTo>
            ),
          }}
        />
        <Section title="Backups">
          {backups.length === 0 ? (
            <Text c="dimmed">None yet.</Text>
          ) : (
            <SmallTable
              label="Backups"
              rows={backups}
              columns={[
                { label: 'Started', cell: (row) => dateTime(row.startedAt) },
                { label: 'By', cell: (row) => row.startedBy ?? 'The schedule' },
                {
                  label: 'Status',
                  cell: (row) => (
                    <Badge color={COLOURS[row.status]}>{BACKUP_STATUS_LABELS[row.status]}</Badge>
                  ),
                },
                { label: 'File', cell: (row) => row.error || row.fileName },
                {
                  label: 'Size',
                  isFigure: true,
                  cell: (row) => row.byteCount && formatBytes(row.byteCount),
                },
              ]}
            />
          )}
        </Section>
      </Stack>
    </Scroll>
  );
}

function StatusScreen() {
  const [query, send] = [useApi(backupsApi.status, {}), useSend()];
  async function backUp() {
    await send(backupsApi.create, {});
    toastSuccess('Backed up and verified');
  }
  return (
    <Page
      title="Server status"
      actions={
        <ActionButton primary needs={backupsApi.create} icon={IconDatabaseExport} onClick={backUp}>
          Back up now
        </ActionButton>
      }
    >
      <Loaded query={query}>{(status) => <Status status={status} />}</Loaded>
    </Page>
  );
}

const { access } = backupsApi.status;

export const backups: Feature = {
  screens: [{ path: 'settings/status', access, Component: StatusScreen }],
  menu: [
    {
      label: 'Server status',
      icon: IconServer,
      to: paths.serverStatus,
      section: 'Administration',
      access,
    },
  ],
};
