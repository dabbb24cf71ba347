import { Text } from '@mantine/core';
import { IconPhonePlus } from '@tabler/icons-react';
import { useNavigate } from 'react-router';
import { type Parcel, parcelsApi, type Property } from '../../../contract/parcels';
import { serviceRequestsApi } from '../../../contract/service-requests';
import { pointWithin } from '../../../domain/geometry/point-within';
import { fullAddress } from '../../../domain/rules/parcels';
import { yesOrNo } from '../../../domain/text';
import { formatAcres } from '../../../domain/units';
import { DetailsPanel } from '../../map/workspace/panels';
import { ActionButton } from '../../ui/action-button';
import { Facts, RelatedRow } from '../../ui/facts';
import { Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { useDates } from '../../ui/use-dates';
import { WithRecord } from '../../ui/with-record';

export const propertyFacts = (parcel: Property) => ({
  APN: parcel.apn,
  Address: [fullAddress(parcel), parcel.state, parcel.zip].filter(Boolean).join(' '),
  Owner: parcel.owner,
  'Second owner': parcel.secondOwner,
  'Mail goes to': parcel.mailingAddress,
  Pool: parcel.hasPool !== null && yesOrNo(parcel.hasPool),
});

function ParcelPanel({ parcel }: { parcel: Parcel }) {
  const [{ date }, navigate] = [useDates(), useNavigate()];
  const { sites, requests, inspectionPlans, apn } = parcel;
  const [longitude, latitude] = pointWithin(parcel.geometry.coordinates);
  const brought = { address: fullAddress(parcel), apn, longitude, latitude };
  return (
    <DetailsPanel
      name={parcel.name}
      geometry={parcel.geometry}
      actions={
        <ActionButton
          needs={serviceRequestsApi.create}
          icon={IconPhonePlus}
          onClick={() => void navigate(paths.addServiceRequest, { state: { brought } })}
        >
          Create Service Request
        </ActionButton>
      }
    >
      <Facts items={{ ...propertyFacts(parcel), Area: formatAcres(parcel.acres) }} />
      {sites.length + requests.length === 0 && (
        <Text c="dimmed">There are no Sites/ SRs within current parcel.</Text>
      )}
      <Section title="Sites">
        {sites.map(({ id, name, siteType }) => (
          <RelatedRow key={id} name={name} to={paths.onMap('site_selected', [id])}>
            {siteType}
          </RelatedRow>
        ))}
      </Section>
      <Section title="Service requests">
        {requests.map(({ id, receivedAt }) => (
          <RelatedRow key={id} name={`SR ${id}`} to={paths.onMap('sr_selected', [id])}>
            {date(receivedAt)}
          </RelatedRow>
        ))}
      </Section>
      <Section title="Inspection plans">
        {inspectionPlans.map(({ id, name }) => (
          <RelatedRow key={id} name={name} to={paths.inspectionPlan(id)} />
        ))}
      </Section>
    </DetailsPanel>
  );
}

export const ParcelDetails = ({ id }: { id: number }) => (
  <WithRecord route={parcelsApi.get} id={id}>
    {(parcel) => <ParcelPanel parcel={parcel} />}
  </WithRecord>
);
