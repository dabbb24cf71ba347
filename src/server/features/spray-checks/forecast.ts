import { z } from 'zod';
import type { Position } from '../../../domain/geometry/types';
import { InputError } from '../../../domain/input-error';
import { round } from '../../../domain/units';
import { askOutside, outsideFailure } from '../../services/outside';

const SERVICE = 'weather forecast';
const MILES_PER_KILOMETRE = 0.621371;
const MOST_KEPT = 500;

const pointReply = z.object({ properties: z.object({ forecastHourly: z.url() }) });
const hourlyReply = z.object({
  properties: z.object({
    periods: z.array(
      z.object({
        startTime: z.string(),
        endTime: z.string(),
        temperature: z.number().nullish(),
        temperatureUnit: z.string().nullish(),
        windSpeed: z.string().nullish(),
      }),
    ),
  }),
});

/** Which grid square a place lies in hardly ever changes. */
const hourlyPaths = new Map<string, string>();

async function ask<T>(mode: { offline: boolean }, url: URL, shape: z.ZodType<T>): Promise<T> {
  const response = await askOutside(mode, SERVICE, url);
  const { data } = shape.safeParse(await response.json().catch(() => null));
  if (data === undefined) throw outsideFailure(SERVICE, url, 'gave an answer that cannot be read');
  return data;
}

/** The higher end of a range such as "5 to 10 mph". */
function windMphOf(text: string): number | null {
  const figure = text.match(/\d+(\.\d+)?/g)?.at(-1);
  return figure ? round(Number(figure) * (text.includes('km') ? MILES_PER_KILOMETRE : 1), 1) : null;
}

/** The National Weather Service's forecast for the hour of an instant. */
export async function forecastAt(
  mode: { offline: boolean },
  base: string,
  [longitude, latitude]: Position,
  instant: string,
) {
  if (!base) throw new InputError('No forecast service is set.');
  const point = new URL(
    `${base.replace(/\/$/, '')}/points/${round(latitude, 4)},${round(longitude, 4)}`,
  );
  // Only the path is followed, so that no answer can send the server to another host.
  const path =
    hourlyPaths.get(point.href) ??
    new URL((await ask(mode, point, pointReply)).properties.forecastHourly).pathname;
  if (hourlyPaths.size >= MOST_KEPT) hourlyPaths.clear();
  hourlyPaths.delete(point.href);
  const { periods } = (await ask(mode, new URL(point.origin + path), hourlyReply)).properties;
  hourlyPaths.set(point.href, path);
  const time = Date.parse(instant);
  const hour = periods.find(
    (one) => Date.parse(one.startTime) <= time && time < Date.parse(one.endTime),
  );
  if (!hour) throw new InputError('The forecast does not reach that time.');
  const degrees = hour.temperature ?? null;
  return {
    windMph: windMphOf(hour.windSpeed ?? ''),
    fahrenheit:
      degrees !== null && hour.temperatureUnit === 'C' ? round(degrees * 1.8 + 32, 1) : degrees,
  };
}
