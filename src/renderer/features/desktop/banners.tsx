import { IconCloudOff, IconFileAlert, IconKeyOff, IconVersions } from '@tabler/icons-react';
import { useState } from 'react';
import type { DesktopStatus, Outage } from '../../../contract/desktop';
import { count } from '../../../domain/text';
import { addMinutes } from '../../../domain/time';
import { useDesktopStatus } from '../../api/desktop';
import { Banner } from '../../ui/banner';
import { useAge } from './use-age';

/** Of two times this close, only the earlier is given. */
const NEAR_MINUTES = 30;

const filesWaiting = (waiting: number) => count(waiting, 'DRAFT file');

function OutageBanner({ outage, waiting }: { outage: Outage; waiting: number }) {
  const age = useAge();
  const { lastContact, oldestShown } = outage;
  const isOlder = oldestShown && lastContact && addMinutes(oldestShown, NEAR_MINUTES) < lastContact;
  const asOf = isOlder ? lastContact : [lastContact, oldestShown].filter(Boolean).sort()[0];
  return (
    <Banner label="Connection" icon={IconCloudOff} color="yellow">
      <b title={outage.cause}>The server cannot be reached.</b>&ensp;
      {asOf && `This is the data as of ${age(asOf)}`}
      {isOlder ? `, and some dates from ${age(oldestShown)}. ` : asOf && '. '}
      Nothing can be saved until Dipper has reconnected, which it does by itself.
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
      {status.outage && <OutageBanner outage={status.outage} waiting={status.drafts.waiting} />}
      <Cautions {...status} />
    </>
  );
}
