import { Alert, Anchor, Badge } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { dispatchApi } from '../../../contract/dispatch';
import type { ServiceRequest } from '../../../contract/service-requests';
import { directionsUrl, formatPosition } from '../../../domain/coordinates';
import { METHOD_LABELS } from '../../../domain/rules/plans';
import {
  LANGUAGE_LABELS,
  requestNumber,
  SOURCE_LABELS,
} from '../../../domain/rules/service-requests';
import { count } from '../../../domain/text';
import { useApi } from '../../api/hooks';
import { useSettings } from '../../api/session';
import { pointOf } from '../../map/use-place';
import { AnswerList } from '../../ui/dynamic/answer-list';
import { Facts, RelatedRow } from '../../ui/facts';
import { LinkTo } from '../../ui/link-to';
import { Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Loaded, Warnings } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import { Photos } from './photos';
import { Due, formatDistance, RequestLink } from './request-status';

interface Props {
  request: ServiceRequest;
}

function NearbyTreatments({ request }: Props) {
  const [{ dateTime }, { EXPOSURE_MILES, EXPOSURE_DAYS }] = [useDates(), useSettings()];
  const none = `None is recorded within ${EXPOSURE_MILES} mi in the ${count(EXPOSURE_DAYS, 'day')} before.`;
  return (
    <Loaded query={useApi(dispatchApi.treatments, { params: { id: request.id } })}>
      {(treatments) => (
        <Section title="Nearby treatments" empty={none}>
          {treatments.map((each) => (
            <RelatedRow
              key={each.treatmentId ?? `plan ${each.planId}`}
              detail={[
                dateTime(each.at),
                each.products,
                METHOD_LABELS[each.method],
                each.applicator,
              ]}
              name={each.place}
              to={
                each.treatmentId
                  ? paths.operation({ kind: 'treatment', id: each.treatmentId })
                  : paths.plan(each.planId ?? 0)
              }
            >
              {each.isToxicToBees && <Badge color="red">Toxic to bees</Badge>}
              {formatDistance(each.distanceMetres)}
            </RelatedRow>
          ))}
        </Section>
      )}
    </Loaded>
  );
}

export function RequestFacts({ request }: Props) {
  const { day, dateTime } = useDates();
  const { callerPhone, siteId, mergedIntoId, appointmentAt, firstResponseAt, closedAt } = request;
  const position = pointOf(request)?.coordinates;
  return (
    <>
      {request.hasDog && (
        <Alert color="red" icon={<IconAlertTriangle size={18} />} p="xs" flex="none" role="note">
          There is a dog.
        </Alert>
      )}
      <Warnings
        items={position ? [] : ['This address could not be placed. Edit it to set a pin.']}
      />
      <Facts
        items={{
          Types: request.types.map(({ name }) => name).join(', '),
          Description: request.description,
          Address: request.address,
          Zone: [request.zone, request.subZone].filter(Boolean).join(' · '),
          Position: position && (
            <Anchor
              href={directionsUrl(position)}
              target="_blank"
              rel="noreferrer"
              title="Drive there"
            >
              {formatPosition(position)}
            </Anchor>
          ),
          Site: siteId && <LinkTo to={paths.site(siteId)}>{request.site}</LinkTo>,
          APN: request.apn,
          Permission: request.mayEnter ? 'May enter' : 'Not given',
          Access: request.accessNotes,
          Caller: request.isAnonymous ? 'Anonymous' : request.callerName,
          Phone: callerPhone && (
            <Anchor href={`tel:${callerPhone.replace(/[^\d+x]/g, '')}`}>{callerPhone}</Anchor>
          ),
          'E-mail': request.callerEmail,
          'Lives at': request.callerAddress,
          Language: request.language !== 'en' && LANGUAGE_LABELS[request.language],
          Received: [dateTime(request.receivedAt), SOURCE_LABELS[request.source], request.createdBy]
            .filter(Boolean)
            .join(' · '),
          Due: <Due request={request} />,
          'Assigned to': request.assignee,
          Appointment: appointmentAt && dateTime(appointmentAt),
          'First response': firstResponseAt && dateTime(firstResponseAt),
          Reinspection: request.reinspectOn && day(request.reinspectOn),
          Reviewer: request.reviewer,
          Outcome: closedAt && `${request.outcome}, ${dateTime(closedAt)}`,
          Ignored: request.ignoredBecause,
          'Merged into': mergedIntoId && (
            <LinkTo to={paths.serviceRequest(mergedIntoId)}>
              {requestNumber({ id: mergedIntoId })}
            </LinkTo>
          ),
          'Office notes': request.officeNotes,
        }}
      />
      <AnswerList title="Answers" answers={request.answerTexts} />
      <Photos request={request} />
      {request.isUrgent && position && <NearbyTreatments request={request} />}
      <Section title="Merged into this">
        {request.merged.map((other) => (
          <RequestLink key={other.id} request={other}>
            {other.callerName}
          </RequestLink>
        ))}
      </Section>
    </>
  );
}
