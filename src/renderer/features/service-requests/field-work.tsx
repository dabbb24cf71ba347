import { Button, Group, Menu } from '@mantine/core';
import { IconChevronDown, IconHomeSearch, IconMessageCheck } from '@tabler/icons-react';
import { Link } from 'react-router';
import { deadBirdsApi } from '../../../contract/dead-birds';
import { operationList } from '../../../contract/operations';
import { homeInspectionsApi, responsesApi } from '../../../contract/request-work';
import type { ServiceRequest } from '../../../contract/service-requests';
import {
  OPERATION_LABELS,
  type OperationKind,
  OPERATIONS,
  whyNotOffered,
} from '../../../domain/rules/operations';
import { isWorking } from '../../../domain/rules/service-requests';
import { useApi } from '../../api/hooks';
import { useCan, useSettings } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { RelatedRow } from '../../ui/facts';
import { Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { useDates } from '../../ui/use-dates';
import { useWords } from '../../ui/use-words';
import { NoticeButton } from '../notices/notice-button';
import { useFieldState } from '../operations/site-work';

interface Props {
  request: Pick<ServiceRequest, 'id' | 'siteId' | 'stage'>;
}

/** Without a site there is no gauge, pump or trap station, but a yard can be dipped and treated. */
const IN_ANY_YARD: OperationKind[] = [
  'larvalInspection',
  'treatment',
  'landingRate',
  'samplePickup',
];

function MoreWork({ request: { id, siteId } }: Props) {
  const [can, settings, words] = [useCan(), useSettings(), useWords()];
  const site = useFieldState(siteId ?? 0);
  const kinds = (site?.offers ?? IN_ANY_YARD).filter(
    (kind) =>
      can({ access: { module: OPERATIONS[kind].module, right: 'add' } }) &&
      !whyNotOffered(kind, null, settings),
  );
  if (kinds.length === 0 && !can(deadBirdsApi.create)) return null;
  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="default" rightSection={<IconChevronDown size={14} />}>
          Other work
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {kinds.map((kind) => (
          <Menu.Item key={kind} component={Link} to={paths.addOperation(kind, siteId ?? 0, 0, id)}>
            {words(OPERATION_LABELS[kind])}
          </Menu.Item>
        ))}
        {can(deadBirdsApi.create) && (
          <Menu.Item component={Link} to={`${paths.addDeadBird}?serviceRequestId=${id}`}>
            Dead bird
          </Menu.Item>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}

/** What can be recorded for a request. */
export function WorkButtons({ request }: Props) {
  const to = (kind: OperationKind) => paths.addOperation(kind, request.siteId ?? 0, 0, request.id);
  if (!isWorking(request)) return null;
  return (
    <Group gap={6} role="group" aria-label="Operations">
      <ActionButton needs={responsesApi.create} icon={IconMessageCheck} to={to(responsesApi.kind)}>
        Respond
      </ActionButton>
      <ActionButton
        needs={homeInspectionsApi.create}
        icon={IconHomeSearch}
        to={to(homeInspectionsApi.kind)}
      >
        Home inspection
      </ActionButton>
      <MoreWork request={request} />
      <NoticeButton siteId={request.siteId} serviceRequestId={request.id} />
    </Group>
  );
}

const MOST_SHOWN = 8;

export function RequestWork({ request }: Props) {
  const [can, { date }] = [useCan(), useDates()];
  const query = { serviceRequestId: String(request.id), pageSize: String(MOST_SHOWN) };
  const work = useApi(operationList.page, can(operationList.page) ? { query } : null).current;
  if (!work?.total) return null;
  return (
    <Section title="Work done">
      {work.items.map((each) => (
        <RelatedRow
          key={each.id}
          detail={[each.summary, each.comments]}
          name={OPERATION_LABELS[each.kind]}
          to={paths.operation(each)}
        >
          {each.user}, {date(each.startedAt)}
        </RelatedRow>
      ))}
      <RelatedRow name="Operation history" to={paths.operationHistory(request.id, 'SR')}>
        {work.total}
      </RelatedRow>
    </Section>
  );
}
