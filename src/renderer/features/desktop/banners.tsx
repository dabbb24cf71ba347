import { Anchor } from '@mantine/core';
import {
  IconCloudOff,
  IconFileAlert,
  IconKeyOff,
  IconPhoneX,
  IconVersions,
} from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { DesktopStatus, Outage } from '../../../contract/desktop';
import { count } from '../../../domain/text';
import { addMinutes } from '../../../domain/time';
import { useDesktopStatus } from '../../api/desktop';
import { Banner } from '../../ui/banner';
import { paths } from '../../ui/paths';
import { useAge } from './use-age';

/** Of two times this close, only the earlier is given. */
const NEAR_MINUTES = 30;

const filesWaiting = (waiting: number) => count(waiting, 'DRAFT file');

function OutageBanner({
  outage,
  waiting,
  requests,
}: {
  outage: Outage;
  waiting: number;
  requests: number;
}) {
  const age = useAge();
  const { lastContact, oldestShown } = outage;
  const isOlder = oldestShown && lastContact && addMinutes(oldestShown, NEAR_MINUTES) < lastContact;
  const asOf = isOlder ? lastContact : [lastContact, oldestShown].filter(Boolean).sort()[0];
  return (
    <Banner label="Connection" icon={IconCloudOff} color="yellow">
      <b title={outage.cause}>The server cannot be reached.</b>&ensp;
      {asOf && `This is the data as of ${age(asOf)}`}
      {isOlder ? `, and some dates from ${age(oldestShown)}. ` : asOf && '. '}
      Nothing can be saved until Dipper has reconnected, which it does by itself, but new service
      requests are kept for then.
      {requests > 0 && ` ${count(requests, 'request is', 'requests are')} waiting.`}
      {waiting > 0 && ` It will then record ${filesWaiting(waiting)}.`}
    </Banner>
  );
}

function Cautions({ hasKeychain, versions, drafts }: DesktopStatus) {
  const [dismissed, setDismissed] = useState<string[]>([]);
  const cautions = [
    drafts.fault && {
      label: 'Draft warning',
      icon: IconFileAlert,
      text: `The server has not recorded ${filesWaiting(drafts.waiting)} from this computer. ${drafts.fault} Dipper keeps trying.`,
    },
    !hasKeychain && {
      label: 'Keychain warning',
      icon: IconKeyOff,
      text: 'This computer has no usable keychain, so Dipper stores nothing of yours on it. Your sign-in and the offline copy last only until you quit.',
    },
    versions && {
      label: 'Version warning',
      icon: IconVersions,
      text: `This console is Dipper ${versions.console} and its server is ${versions.server}. Some screens may fail until both are the same.`,
    },
  ];
  return cautions.map(
    (caution) =>
      caution &&
      !dismissed.includes(caution.label) && (
        <Banner
          key={caution.label}
          label={caution.label}
          icon={caution.icon}
          color="yellow"
          onDismiss={() => setDismissed([...dismissed, caution.label])}
        >
          {caution.text}
        </Banner>
      ),
  );
}

/** What the desktop console has to say of its server and of this computer. */
export function DesktopBanners() {
  const status = useDesktopStatus();
  if (!status) return null;
  return (
    <>
      {status.outage && (
        <OutageBanner
          outage={status.outage}
          waiting={status.drafts.waiting}
          requests={status.requests.waiting}
        />
      )}
      {status.requests.refused.map(({ input, fault }) => (
        <Banner key={input.intakeKey} label="Refused request" icon={IconPhoneX} color="yellow">
          The server refused the request for {input.address || 'a pin on the map'}. {fault}{' '}
          <Anchor
            component={Link}
            to={paths.addServiceRequest}
            state={{ brought: input }}
            underline="always"
          >
            Open it
          </Anchor>
        </Banner>
      ))}
      <Cautions {...status} />
    </>
  );
}
