import { Button, Group, Menu } from '@mantine/core';
import { IconBolt, IconChevronDown, IconDroplet, IconSpray } from '@tabler/icons-react';
import { Link } from 'react-router';
import { siteVisitsApi } from '../../../contract/field-records';
import { noticesApi } from '../../../contract/notices';
import { serviceRequestsApi } from '../../../contract/service-requests';
import { collectionList } from '../../../contract/traps';
import { type OperationKind, OPERATIONS } from '../../../domain/rules/operations';
import { useApi } from '../../api/hooks';
import { useCan } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { paths } from '../../ui/paths';
import { useWords } from '../../ui/use-words';
import { openQuickEntry } from '../field-records/quick-entry';
import { noticePath } from '../notices/notice-button';
import { useFieldState, useOfferedKinds } from './site-work';

/** Most visits are one of these, so each has a button of its own. */
const USUAL = {
  larvalInspection: ['Inspect', IconDroplet],
  treatment: ['Treat', IconSpray],
} as const;

/** What can be recorded at a site, by its type and the user's rights, and its histories. */
export function SiteOperations({ siteId }: { siteId: number }) {
  const [site, words] = [useFieldState(siteId), useWords()];
  const [kinds, can] = [useOfferedKinds(site), useCan()];
  const out = { query: { siteIds: String(siteId), statuses: 'uncollected' } };
  const trapsOut = useApi(
    collectionList.page,
    kinds.includes('trapPlacement') && can(collectionList.page) ? out : null,
  ).current;
  if (!site) return null;
  const others = kinds.filter((kind) => !(kind in USUAL));
  const item = (label: string, to: string) => (
    <Menu.Item key={to} component={Link} to={to}>
      {words(label)}
    </Menu.Item>
  );
  return (
    <Group gap={6} role="group" aria-label="Operations">
      {Object.entries(USUAL).map(
        ([kind, [label, icon]], index) =>
          kinds.includes(kind as OperationKind) && (
            <ActionButton
              key={kind}
              primary={index === 0}
              icon={icon}
              to={paths.addOperation(kind as OperationKind, siteId)}
            >
              {label}
            </ActionButton>
          ),
      )}
      {kinds.includes(siteVisitsApi.kind) && (
        <ActionButton icon={IconBolt} onClick={() => openQuickEntry(site)}>
          Quick Entry
        </ActionButton>
      )}
      <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button variant="default" rightSection={<IconChevronDown size={14} />}>
            {kinds.length > 0 ? 'More' : 'History'}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {trapsOut?.items.map(({ id, trapType }) => item(`Collect ${trapType}`, paths.trap(id)))}
          {others.map((kind) => item(OPERATIONS[kind].label, paths.addOperation(kind, siteId)))}
          {site.active &&
            can(noticesApi.create) &&
            item('Generate Sp Notice', noticePath('special', { siteId }))}
          {others.length > 0 && <Menu.Divider />}
          {can(serviceRequestsApi.get) &&
            item('Service requests', `${paths.serviceRequests}?siteIds=${siteId}`)}
          {item('Operation history', paths.operationHistory(siteId))}
          {can(collectionList.page) && item('Trap history', paths.trapHistory(siteId))}
          {item('Larval history', paths.larvalHistory(siteId))}
        </Menu.Dropdown>
      </Menu>
    </Group>
  );
}
