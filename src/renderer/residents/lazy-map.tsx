import { Text } from '@mantine/core';
import { type ComponentType, lazy, Suspense } from 'react';
import classes from './residents.module.css';
import type { MapProps } from './street-map';
import { useVisit } from './visit';

const NoMap = () => <Text p="sm">{useVisit().words.noMap}</Text>;

/** MapLibre is larger than all the rest of the page, so it is fetched only when it is shown. */
const Loaded = lazy<ComponentType<MapProps>>(() =>
  import('./street-map').then(
    ({ StreetMap }) => ({ default: StreetMap }),
    () => ({ default: NoMap }),
  ),
);

export const LazyMap = (props: MapProps) => (
  <div className={classes.map} style={{ gridArea: 'map' }}>
    <Suspense fallback={<div aria-busy />}>
      <Loaded {...props} />
    </Suspense>
  </div>
);
