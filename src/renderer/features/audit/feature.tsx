import { Anchor, Group, Stack } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import type { z } from 'zod';
import { auditList } from '../../../contract/audit';
import { ENTITIES } from '../../../contract/core/entities';
import type { Feature } from '../../shell/feature';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { useDirectory } from '../../ui/directory';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import { HistoryEntries } from '../../ui/history';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';

const KINDS = Object.entries(ENTITIES)
  .filter(([entity]) => entity !== 'inbox')
  .map(([value, { label }]) => ({ value, label }))
  .sort((a, b) => a.label.localeCompare(b.label));

function Entry({ entry, close }: { entry: z.output<typeof auditList.row>; close: () => void }) {
  const { entity, entityId, action } = entry;
  const { list, linkTo } =
    useDirectory().lists.find((known) => [known.entity].flat().includes(entity)) ?? {};
  return (
    <Stack>
      <HistoryEntries entries={[entry]} />
      {entityId !== null && (
        <Group gap={8} onClick={close}>
          {linkTo && action !== 'deleted' && (
            <ActionButton needs={list?.page} to={linkTo(entityId)}>
              Open the record
            </ActionButton>
          )}
          <ActionButton to={`${paths.audit}?entities=${entity}&entityId=${entityId}`}>
            All of its changes
          </ActionButton>
        </Group>
      )}
    </Stack>
  );
}

const AuditLog = () => (
  <RecordList
    list={auditList}
    filters={[
      { key: 'userIds', label: 'Person', type: 'choices', options: optionsOf(useOptions('users')) },
      { key: 'entities', label: 'Kind', type: 'choices', options: KINDS },
      { key: 'from', label: 'From', type: 'date' },
      { key: 'to', label: 'To', type: 'date' },
      { key: 'entityId', label: 'Record ID', type: 'number' },
    ]}
    cells={{
      userName: { width: 150 },
      action: { width: 130 },
      entity: { width: 170 },
      subject: {
        render(entry) {
          const title = entry.subject || ENTITIES[entry.entity].label;
          return (
            <Anchor
              component="button"
              fw={500}
              onClick={() =>
                openDialog(title, (close) => <Entry entry={entry} close={close} />, 560)
              }
            >
              {title}
            </Anchor>
          );
        },
      },
    }}
    empty={{
      icon: IconHistory,
      title: 'Nothing has happened yet',
      hint: 'Every change and sign-in is listed here.',
    }}
  />
);

const { access } = auditList.page;

export const audit: Feature = {
  screens: [{ path: 'settings/auditlog', access, Component: AuditLog }],
  menu: [
    { label: 'Audit log', icon: IconHistory, to: paths.audit, section: 'Administration', access },
  ],
  lists: [{ list: auditList }],
};
