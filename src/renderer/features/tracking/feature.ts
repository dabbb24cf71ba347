import { IconCurrentLocation } from '@tabler/icons-react';
import type { Offered } from '../../api/session';
import type { Feature } from '../../shell/feature';
import { LocationSwitches } from './location-switches';
import { LocationTab } from './location-tab';
import { PeopleOnMap } from './people-on-map';

/** Either right is enough: to share one's own position, or to see the others. */
const offered: Offered = {
  access: 'staff',
  enabled: (_, user) => Boolean(user.rights.tracking?.length),
};

export const tracking: Feature = {
  tabs: [
    {
      id: 'location',
      title: 'Location',
      icon: IconCurrentLocation,
      ...offered,
      Panel: LocationTab,
    },
  ],
  companions: [{ id: 'people', ...offered, Component: PeopleOnMap, Switches: LocationSwitches }],
};
