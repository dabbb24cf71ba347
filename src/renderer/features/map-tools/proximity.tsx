import { Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconRadar2 } from '@tabler/icons-react';
import { useMemo, useState } from 'react';
import { nearbySiteList } from '../../../contract/site-map';
import { formatNumber, toAcres, toMiles } from '../../../domain/units';
import { useWorkspace } from '../../map/workspace/context';
import { ModePanel } from '../../map/workspace/panels';
import { ActionButton } from '../../ui/action-button';
import { Figures } from '../../ui/facts';
import { useWords } from '../../ui/use-words';
import { CircleFields } from './circle-fields';
import { NearbySites } from './nearby-sites';
import { useCircle } from './use-circle';

export function DrawCircle() {
  const [circle, { startMode }] = [useCircle(), useWorkspace()];
  const [hasTried, setTried] = useState(false);
  const { centre, radiusMetres } = circle;
  return (
    <ModePanel
      title="Draw Circle"
      complaint={hasTried && !centre ? 'Invalid point selection' : null}
      actions={
        <ActionButton
          primary
          needs={nearbySiteList.page}
          icon={IconRadar2}
          onClick={() => (centre ? startMode('proximity') : setTried(true))}
        >
          Sites within it
        </ActionButton>
      }
    >
      <CircleFields circle={circle} />
      {centre && (
        <>
          <Figures
            items={{
              'Miles around': formatNumber(toMiles(2 * Math.PI * radiusMetres), 2),
              Acres: formatNumber(toAcres(Math.PI * radiusMetres ** 2), 3),
            }}
          />
          <Text c="dimmed">
            Drag the white handle to change its size, or the centre to move it.
          </Text>
        </>
      )}
    </ModePanel>
  );
}

/** While the circle is being dragged, the search waits this long for it to settle. */
const SETTLE_MILLISECONDS = 150;

export function ProximitySearch() {
  const [circle, words] = [useCircle(), useWords()];
  const { centre, radiusMetres, unit } = circle;
  const asked = useMemo(
    () =>
      centre && {
        longitude: String(centre[0]),
        latitude: String(centre[1]),
        radiusMetres: String(radiusMetres),
      },
    [centre, radiusMetres],
  );
  const [settled] = useDebouncedValue(asked, SETTLE_MILLISECONDS);
  return (
    <ModePanel title="Proximity Search">
      <CircleFields circle={circle} />
      {asked ? (
        settled && <NearbySites within={settled} unit={unit} />
      ) : (
        <Text c="dimmed">{words('Please draw circle to map sites')}</Text>
      )}
    </ModePanel>
  );
}
