import { Group } from '@mantine/core';
import { IconCircleDashedPlus } from '@tabler/icons-react';
import { type PositiveResponse, positivesApi } from '../../../contract/positives';
import {
  ADULT_RESPONSE_LABELS,
  RESPONSE_STATUS_LABELS,
  whyNotRequestFor,
} from '../../../domain/rules/positives';
import { useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { Facts } from '../../ui/facts';
import { LinkTo } from '../../ui/link-to';
import { paths } from '../../ui/paths';
import { badgeFor, RequestBadge } from '../../ui/status';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';

export const ResponseBadge = badgeFor(RESPONSE_STATUS_LABELS);

interface Props {
  response: PositiveResponse;
}

export function RequestTreatment({ response }: Props) {
  const send = useSend();
  async function request() {
    await send(positivesApi.requestTreatment, {
      params: response,
      body: { version: response.version },
    });
    toastSuccess('Its circle is now a block, and the request is waiting for approval');
  }
  return (
    <ActionButton
      primary
      needs={positivesApi.requestTreatment}
      icon={IconCircleDashedPlus}
      blocker={whyNotRequestFor(response)}
      onClick={request}
    >
      Request treatment
    </ActionButton>
  );
}

export function Evidence({ response }: Props) {
  const { day } = useDates();
  const { siteId, collectionId, flockId, planRequestId, planRequestStatus, place } = response;
  return (
    <Facts
      items={{
        Sample: (
          <LinkTo to={`${paths.sample(response.sampleId)}?goto=lab`}>{response.sample}</LinkTo>
        ),
        Agent: `${response.pathogen}, by ${response.testingMethod}`,
        Species: response.species,
        'Pool size': response.poolSize,
        Trap: collectionId && <LinkTo to={paths.trap(collectionId)}>Trap {collectionId}</LinkTo>,
        Sentinel: flockId && (
          <LinkTo to={`${paths.flock(flockId)}?goto=test-results`}>Band {response.band}</LinkTo>
        ),
        Place: siteId ? <LinkTo to={paths.site(siteId)}>{place}</LinkTo> : place,
        Zone: response.zone,
        Surrounding: response.surrounding,
        'Submission ID': response.submissionCode,
        'Service request': response.serviceRequestId && (
          <LinkTo to={paths.serviceRequest(response.serviceRequestId)}>
            Request {response.serviceRequestId}
          </LinkTo>
        ),
        Collected: day(response.collectedOn),
        Tested: [day(response.testedOn), response.testingLab].filter(Boolean).join(', '),
        'Sample notes': response.sampleNotes,
        Treatment: planRequestId && planRequestStatus && (
          <Group gap={6}>
            <LinkTo to={paths.request(planRequestId)}>Request {planRequestId}</LinkTo>
            <RequestBadge status={planRequestStatus} />
          </Group>
        ),
      }}
    />
  );
}

export function ResponseFacts({ response }: Props) {
  const { day } = useDates();
  const { dueOn, adultResponse, adulticidedOn, completedOn } = response;
  return (
    <Facts
      items={{
        Radius: `${response.radiusMiles} mi`,
        Due: dueOn && day(dueOn),
        'Assigned to': response.assignee,
        'Adult response': adultResponse && ADULT_RESPONSE_LABELS[adultResponse],
        Adulticided: [adulticidedOn && day(adulticidedOn), response.adulticideLocations]
          .filter(Boolean)
          .join('\n'),
        Completed: completedOn && day(completedOn),
        Notes: response.notes,
      }}
    />
  );
}
