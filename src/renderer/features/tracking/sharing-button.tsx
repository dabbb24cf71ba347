import { Button, Popover } from '@mantine/core';
import { useDocumentVisibility } from '@mantine/hooks';
import { IconBroadcast, IconBroadcastOff } from '@tabler/icons-react';
import { useEffect } from 'react';
import { trackingApi } from '../../../contract/tracking';
import { problemOf, request } from '../../api/request';
import { useSettings } from '../../api/session';
import { LocationSwitches } from './location-switches';
import { currentReading, report, useReading, watchDevice } from './own-position';
import { useSwitches } from './use-switches';

function useSharing(hasFix: boolean): void {
  const { TRACKING_SECONDS } = useSettings();
  // A hidden page gets no fixes, and must not go on sending its last as if it were new.
  const isVisible = useDocumentVisibility() === 'visible';
  useEffect(() => (isVisible ? watchDevice() : undefined), [isVisible]);
  useEffect(() => {
    if (!hasFix) return;
    const stop = new AbortController();
    let timer: number;
    async function share() {
      const problem = await request(trackingApi.share, {
        body: currentReading().fix,
        signal: stop.signal,
      }).then(
        () => null,
        (error: unknown) => problemOf(error).detail,
      );
      if (stop.signal.aborted) return;
      report({ problem, isShared: problem === null });
      timer = window.setTimeout(() => void share(), TRACKING_SECONDS * 1000);
    }
    void share();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [hasFix, TRACKING_SECONDS]);
}

function Sharing() {
  const { fix, problem, isShared } = useReading();
  useSharing(fix !== null);
  const Icon = isShared ? IconBroadcast : IconBroadcastOff;
  return (
    <Popover position="bottom-end" width={320} shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button
          variant="light"
          color={problem ? 'red' : 'teal'}
          fw={500}
          px={10}
          leftSection={<Icon size={15} />}
        >
          {isShared ? 'Position shared' : problem ? 'Not shared' : 'Locating…'}
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <LocationSwitches />
      </Popover.Dropdown>
    </Popover>
  );
}

/** The sharing itself happens here, in the header, so it can never go on unseen. */
export const SharingButton = () => useSwitches().centring && <Sharing />;
