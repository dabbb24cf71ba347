import { Button, Text } from '@mantine/core';
import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Marker, useMap } from 'react-map-gl/maplibre';
import { districtView } from '../../../contract/map-state';
import { fullName } from '../../../contract/users';
import { formatAge } from '../../../domain/rules/tracking';
import { useSession } from '../../api/session';
import { useReading } from './own-position';
import classes from './tracking.module.css';
import { useCentring } from './use-centring';
import { useSwitches } from './use-switches';
import { type Person, useTracked } from './use-tracked';

const FOLLOW_ZOOM = 11;
/** Over the crowd of sites, whose clusters would otherwise hide people. */
const PASSES_CLICKS = { pointerEvents: 'none', zIndex: 3 } as const;

function usePolling(isOn: boolean, poll: () => void): void {
  const { TRACKING_SECONDS } = useSession().settings;
  const isVisible = useDocumentVisibility() === 'visible';
  const tick = useEffectEvent(poll);
  useEffect(() => {
    if (!isOn || !isVisible) return;
    tick();
    const timer = setInterval(() => tick(), TRACKING_SECONDS * 1000);
    return () => clearInterval(timer);
  }, [isOn, isVisible, TRACKING_SECONDS]);
}

/** Flies to a person, then stays with them at whatever zoom is chosen, and at the end goes home. */
function useFollowing(followedId: number | null, person: Person | undefined) {
  const [map, { settings, preferences }] = [useMap().current, useSession()];
  const reached = useRef<number | null>(null);
  // A search takes the map elsewhere, and the next position must not snatch it back.
  const [pausedId, setPausedId] = useState<number | null>(null);
  if (pausedId !== null && pausedId !== followedId) setPausedId(null);
  useEffect(() => {
    const pause = (event: object) => 'isSent' in event && setPausedId(followedId);
    map?.on('movestart', pause);
    return () => void map?.off('movestart', pause);
  }, [map, followedId]);
  const { longitude, latitude } = (pausedId === null ? person : undefined) ?? {};
  const goHome = useEffectEvent(() => {
    const home = preferences.view ?? districtView(settings);
    map?.flyTo({ center: [home.longitude, home.latitude], zoom: home.zoom });
  });
  useEffect(() => {
    if (followedId === null && reached.current !== null) goHome();
    if (followedId === null) reached.current = null;
    if (longitude === undefined || latitude === undefined) return;
    // A flight that a new position cuts short must still end at its zoom.
    const isArriving = reached.current !== followedId || map?.isZooming();
    map?.flyTo({
      center: [longitude, latitude],
      duration: 900,
      ...(isArriving && { zoom: FOLLOW_ZOOM }),
    });
    reached.current = followedId;
  }, [map, followedId, longitude, latitude]);
  return pausedId === null ? null : () => setPausedId(null);
}

/** Oneself and the other staff, on the map whichever tab is open. */
export function PeopleOnMap() {
  const { centring, tracking, followedId, set } = useSwitches();
  const [{ fix }, { people = [], error, isFetching, refetch }] = [useReading(), useTracked()];
  const followed = people.find(({ userId }) => userId === followedId);
  usePolling(tracking, () => !isFetching && refetch());
  const resume = useFollowing(followedId, followed);
  const recentre = useCentring(centring, followed ? null : fix);
  return (
    <>
      {people.map((person) => (
        <Marker
          key={person.userId}
          longitude={person.longitude}
          latitude={person.latitude}
          style={PASSES_CLICKS}
        >
          <div
            className={classes.person}
            data-old={person.isOld}
            data-followed={person === followed}
          >
            <span>
              {fullName(person)}
              {person.isOld && !error && ` · ${formatAge(person.ageSeconds)}`}
            </span>
          </div>
        </Marker>
      ))}
      {fix && (
        <Marker longitude={fix.longitude} latitude={fix.latitude} style={PASSES_CLICKS}>
          <div className={classes.person} data-own>
            <span>You</span>
          </div>
        </Marker>
      )}
      <div className={classes.controls}>
        {tracking && error && <Text role="alert">Positions are out of date. {error.detail}</Text>}
        {followed && resume && (
          <Button variant="default" onClick={resume}>
            Back to {fullName(followed)}
          </Button>
        )}
        {followed && (
          <Button variant="default" onClick={() => set({ followedId: null })}>
            UnFollow {fullName(followed)}
          </Button>
        )}
        {recentre && (
          <Button variant="default" onClick={recentre}>
            Center on me
          </Button>
        )}
      </div>
    </>
  );
}
