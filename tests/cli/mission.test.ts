import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { dipper, scratch } from '../support/command';
import { fixesAlong, logOf } from '../support/missions';
import { hasSamples, NO_SAMPLES, sample } from '../support/samples';
import { feature, geoJson, square } from '../support/shapes';

const files = scratch();
afterAll(files.remove);

const figures = (...args) => JSON.parse(dipper(['mission', ...args, '--json']).stdout);

test.for(['aerial', 'truck'])(
  'the %s sample gives the figures that GEOS does',
  (name, { skip }) => {
    skip(!hasSamples, NO_SAMPLES);
    const path = (ending) => sample(`missions/${name}${ending}`);
    const got = figures(
      path('.csv'),
      '--swath-ft',
      '300',
      '--blocks',
      path('-blocks.geojson'),
      '--exclude',
      path('-exclusions.geojson'),
    );
    const expected = JSON.parse(readFileSync(sample('missions/expected.json'), 'utf8'))[name];
    for (const [key, value] of Object.entries<number>(expected))
      expect(Math.abs(got[key] / value - 1), key).toBeLessThanOrEqual(
        /points/i.test(key) ? 0 : 0.005,
      );
  },
);

test.for([
  ['deere_application_points.zip', 780, '2017-11-29T16:21:32.193Z', '2017-11-29T16:34:31.204Z'],
  ['multitrack.gpx', 117, '2008-07-12T09:58:23.000Z', '2008-07-14T07:09:43.000Z'],
  ['run.gpx', 206, '2012-10-24T23:29:40.000Z', '2012-10-24T23:45:28.000Z'],
])('%s has %i fixes, with their times', ([name, points, startedAt, endedAt], { skip }) => {
  skip(!hasSamples, NO_SAMPLES);
  const got = figures(sample(`tracks/${name}`), '--swath-ft', '100');
  expect(got).toMatchObject({ points, startedAt, endedAt, unknownPoints: points, sprayedAcres: 0 });
});

test('it tells the breaches in words, and writes the coverage', () => {
  const log = files.path(
    'log.csv',
    logOf([
      fixesAlong(
        [
          [0, 100],
          [900, 100],
        ],
        { WindVelocity: 6 },
      ),
    ]),
  );
  const [hive, output] = [
    files.path('hive.geojson', geoJson(feature(square(2, 0, 2), { name: 'Hives' }))),
    files.path('out.geojson'),
  ];
  const { stdout } = dipper([
    'mission',
    log,
    '--swath-ft',
    '100',
    '--exclude',
    hive,
    '--max-wind-mph',
    '10',
    '--aerial-adulticide',
    '--output',
    output,
  ]);
  expect(stdout).toMatch(
    /Flight path, not deposition.*exclusion: “Hives”, 1\.5 ac.*wind range, 6\.8 ac/s,
  );
  const names = JSON.parse(readFileSync(output, 'utf8')).features.map(
    ({ properties }) => properties.name,
  );
  expect(names).toEqual(['sprayed', 'exclusion', 'offWind']);
});

test('a log without a swath or a position fails with one sentence', () => {
  const odd = files.path('odd.csv', 'B,L\n26.4,-81.4\n');
  expect(dipper(['mission', odd, '--swath-ft', '9'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^[^\n]*its columns are B and L; name one with --map\.\n$/),
  });
  expect(dipper(['mission', odd, '--map', 'latitude=B', '--map', 'longitude=L']).stderr).toContain(
    '--swath-ft',
  );
});
