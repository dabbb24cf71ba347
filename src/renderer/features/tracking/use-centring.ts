import { useEffect, useState } from 'react';
import { useMap } from 'react-map-gl/maplibre';
import { useSearchParams } from 'react-router';
import type { PositionInput } from '../../../contract/tracking';
import type { Position } from '../../../domain/geometry/types';

const STREET_ZOOM = 15;
const NEAR_PIXELS = 40;

/** Outlives the map, so that coming back from a form does not throw away the view that was left. */
const centred = { on: null as Position | null };
const remember = (position: Position | null) => void (centred.on = position);

/**
 * Keeps the map on the device for as long as the user leaves it there. Once they look elsewhere it
 * stays where they put it, and this gives the way back.
 */
export function useCentring(isOn: boolean, fix: PositionInput | null): (() => void) | null {
  const [map, [params]] = [useMap().current, useSearchParams()];
  const [wasSentElsewhere] = useState(params.size > 0 && isOn);
  const [isAway, setAway] = useState(false);
  const { longitude, latitude } = fix ?? {};
  useEffect(() => {
    if (!isOn) remember(null);
    if (!map || longitude === undefined || latitude === undefined) return;
    const center: Position = [longitude, latitude];
    const isCentredOn = (position: Position) =>
      map.project(position).dist(map.project(map.getCenter())) < NEAR_PIXELS;
    const update = () => setAway(!isCentredOn(center));
    const listening = [map.on('moveend', update), map.on('idle', update)];
    if (!centred.on && !wasSentElsewhere)
      map.jumpTo({ center, zoom: Math.max(map.getZoom(), STREET_ZOOM) });
    else if (centred.on && isCentredOn(centred.on) && !map.isMoving()) map.jumpTo({ center });
    remember(center);
    return () => listening.forEach((subscription) => subscription.unsubscribe());
  }, [map, isOn, wasSentElsewhere, longitude, latitude]);
  return fix && isAway ? () => map?.jumpTo({ center: [fix.longitude, fix.latitude] }) : null;
}
