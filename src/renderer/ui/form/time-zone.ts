import { createContext } from 'react';

/** The district's time zone. The public pages have one too, though they have no session. */
export const TimeZoneContext = createContext('UTC');
