import { Anchor, Blockquote } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type Block, blocksApi } from '../../../contract/blocks';
import { type PlanRequest, planRequestsApi } from '../../../contract/plan-requests';
import { whyNotTreatBlock } from '../../../domain/rules/blocks';
import { formatAcres } from '../../../domain/units';
import { useSettings } from '../../api/session';
import { highlight } from '../../map/paint';
import { SideMap } from '../../map/side-map';
import { DetailsPanel } from '../../map/workspace/panels';
import { Facts } from '../../ui/facts';
import { History } from '../../ui/history';
import { OpenFromMap, ShowOnMap } from '../../ui/map-links';
import { Page, Scroll, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { RecordTabs } from '../../ui/record-tabs';
import { RequestBadge } from '../../ui/status';
import { useDates } from '../../ui/use-dates';
import { WithRecord } from '../../ui/with-record';
import { RequestActions } from './request-actions';

export function AlertMessage({ children }: { children: string }) {
  return (
    <Blockquote
      color="orange"
      p="sm"
      flex="none"
      style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
    >
      {children}
    </Blockquote>
  );
}

function RequestFacts({ request }: { request: PlanRequest }) {
  const { dateTime } = useDates();
  const { planId, decidedAt } = request;
  return (
    <>
      <AlertMessage>{request.alertMessage}</AlertMessage>
      <Facts
        items={{
          ID: request.id,
          Block: (
            <Anchor component={Link} to={paths.site(request.blockId)}>
              {request.blockName}
            </Anchor>
          ),
          Evidence: request.responseId && (
            <Anchor component={Link} to={paths.positive(request.responseId)}>
              The positive result
            </Anchor>
          ),
          Area: formatAcres(request.acres),
          Zone: request.zone,
          Requested: `${request.requestedBy}\n${dateTime(request.requestedAt)}`,
          Decided: decidedAt && `${request.decidedBy}\n${dateTime(decidedAt)}`,
          Reason: request.decisionReason,
          Plan: planId && (
            <Anchor component={Link} to={paths.plan(planId)}>
              {request.planName}
            </Anchor>
          ),
        }}
      />
    </>
  );
}

function WithRequest({
  id,
  children,
}: {
  id?: number;
  children: (request: PlanRequest, block: Block, actions: ReactNode) => ReactNode;
}) {
  const settings = useSettings();
  return (
    <WithRecord route={planRequestsApi.get} id={id}>
      {(request) => (
        <WithRecord route={blocksApi.get} id={request.blockId}>
          {(block) =>
            children(
              request,
              block,
              <RequestActions
                requests={[request]}
                blockBlocker={request.decidesBlock ? null : whyNotTreatBlock(block, settings)}
              />,
            )
          }
        </WithRecord>
      )}
    </WithRecord>
  );
}

export function RequestDetails({ id }: { id: number }) {
  return (
    <WithRequest id={id}>
      {(request, block, actions) => (
        <DetailsPanel
          name={`Request for ${block.name}`}
          geometry={block.geometry}
          badges={<RequestBadge status={request.status} />}
          actions={
            <>
              {actions}
              <OpenFromMap to={paths.request(id)} />
            </>
          }
        >
          <RequestFacts request={request} />
        </DetailsPanel>
      )}
    </WithRequest>
  );
}

export function RequestScreen() {
  return (
    <WithRequest>
      {(request, block, actions) => (
        <Page
          name={`Request for ${block.name}`}
          parent={{ label: 'Treatment plan requests', to: paths.requests }}
          badges={<RequestBadge status={request.status} />}
          actions={
            <>
              {actions}
              <ShowOnMap mode="tp_request_selected" ids={[request.id]} />
            </>
          }
        >
          <Split map={<SideMap focus={block.box} layers={highlight('block', block.geometry)} />}>
            <RecordTabs
              tabs={[
                {
                  label: 'Details',
                  content: (
                    <Scroll>
                      <RequestFacts request={request} />
                    </Scroll>
                  ),
                },
                {
                  label: 'History',
                  content: <History route={planRequestsApi.history} id={request.id} />,
                },
              ]}
            />
          </Split>
        </Page>
      )}
    </WithRequest>
  );
}
