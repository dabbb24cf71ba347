import { IconLock, IconLockOpen } from '@tabler/icons-react';
import { useNavigate } from 'react-router';
import { type Overlay, overlaysApi } from '../../../contract/overlays';
import { whyNotChangeOverlay } from '../../../domain/rules/overlays';
import { formatFeet } from '../../../domain/units';
import { useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { Facts } from '../../ui/facts';
import { paths } from '../../ui/paths';
import { DeleteButton } from '../../ui/record-buttons';
import { toastSuccess } from '../../ui/toasts';

export function OverlayActions({ overlay }: { overlay: Overlay }) {
  const [send, navigate] = [useSend(), useNavigate()];
  const { name, version, locked, isExclusion } = overlay;
  async function toggleLock() {
    await send(overlaysApi.setLocked, { params: overlay, body: { version, locked: !locked } });
    toastSuccess(`${name} is ${locked ? 'unlocked' : 'locked'}`);
  }
  return (
    <>
      <ActionButton
        needs={overlaysApi.setLocked}
        icon={locked ? IconLockOpen : IconLock}
        onClick={toggleLock}
      >
        {locked ? 'Unlock' : 'Lock'}
      </ActionButton>
      <DeleteButton
        records={[overlay]}
        route={overlaysApi.remove}
        blocker={whyNotChangeOverlay(overlay)}
        consequence={isExclusion ? 'The ground that it protects could then be sprayed.' : undefined}
        content={
          <Facts
            items={{
              Shapes: overlay.featureCount,
              Buffer: isExclusion && formatFeet(overlay.bufferFeet),
            }}
          />
        }
        onDone={() => void navigate(paths.overlays, { replace: true })}
      />
    </>
  );
}
