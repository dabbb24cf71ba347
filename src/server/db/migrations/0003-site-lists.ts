import type { Migration } from '../schema-terms';
import { listTerms, rowsOf } from './list-terms';

const STATES = rowsOf(`Alabama, AL, 01; Alaska, AK, 02; Arizona, AZ, 04; Arkansas, AR, 05;
  California, CA, 06; Colorado, CO, 08; Connecticut, CT, 09; Delaware, DE, 10;
  District of Columbia, DC, 11; Florida, FL, 12; Georgia, GA, 13; Hawaii, HI, 15; Idaho, ID, 16;
  Illinois, IL, 17; Indiana, IN, 18; Iowa, IA, 19; Kansas, KS, 20; Kentucky, KY, 21;
  Louisiana, LA, 22; Maine, ME, 23; Maryland, MD, 24; Massachusetts, MA, 25; Michigan, MI, 26;
  Minnesota, MN, 27; Mississippi, MS, 28; Missouri, MO, 29; Montana, MT, 30; Nebraska, NE, 31;
  Nevada, NV, 32; New Hampshire, NH, 33; New Jersey, NJ, 34; New Mexico, NM, 35; New York, NY, 36;
  North Carolina, NC, 37; North Dakota, ND, 38; Ohio, OH, 39; Oklahoma, OK, 40; Oregon, OR, 41;
  Pennsylvania, PA, 42; Rhode Island, RI, 44; South Carolina, SC, 45; South Dakota, SD, 46;
  Tennessee, TN, 47; Texas, TX, 48; Utah, UT, 49; Vermont, VT, 50; Virginia, VA, 51;
  Washington, WA, 53; West Virginia, WV, 54; Wisconsin, WI, 55; Wyoming, WY, 56;
  American Samoa, AS, 60; Guam, GU, 66; Northern Mariana Islands, MP, 69; Puerto Rico, PR, 72;
  US Virgin Islands, VI, 78`);

const PROPERTIES = rowsOf(`Floodwater, habitat; Permanent water, habitat; Tidal, habitat;
  Artificial container, habitat; Tree hole, habitat; Wastewater, habitat; Residential, landUse;
  Commercial, landUse; Industrial, landUse; Agricultural, landUse; Park or preserve, landUse;
  Right of way, landUse; Rain, waterOrigin; Tide, waterOrigin; Irrigation, waterOrigin;
  River overflow, waterOrigin; Snowmelt, waterOrigin; Leak, waterOrigin`);

export const siteLists: Migration = (t) => {
  const { list, text, word, whole, real, flag, day, ref, seed } = listTerms(t);
  const box = ['west', 'south', 'east', 'north'].map((edge) => `${edge} ${t.real} not null`);
  return [
    list('segments', text('code', 'description'), flag('shows_site_details')),
    seed('segments', 'code, shows_site_details', [['Mosquito control', 'M', true]]),
    list(
      'zones',
      ref('parent', 'zones'),
      ref('segment', 'segments'),
      ref('technician', 'users'),
      text('description'),
      real('area_square_metres'),
      box,
      [`geometry ${t.bytes} not null`],
    ),
    ...t.spatialIndex('zones'),
    list('states', text('code', 'fips_code')),
    seed('states', 'code, fips_code', STATES),
    list('counties', ref('state', 'states'), text('fips_code', 'report_email')),
    list('cities', ref('state', 'states'), ref('county', 'counties'), text('zip_codes')),
    list('populations', whole('least_density', 'most_density'), text('description')),
    seed('populations', 'least_density, most_density', [
      ['Rural', 0, 499],
      ['Suburban', 500, 2999],
      ['Urban', 3000, null],
    ]),
    list(
      'npdes_permits',
      text('permit_number', 'authority'),
      day('effective_on', 'expires_on'),
      whole('threshold_acres'),
    ),
    list(
      'waters',
      word('kind'),
      flag('is_waters_of_us'),
      ref('npdes_permit', 'npdes_permits'),
      text('hydrologic_unit_code'),
    ),
    list(
      'site_types',
      ["kind text not null check (kind in ('point', 'block', 'line', 'route'))"],
      whole('inspection_days'),
      word('colour', 'icon'),
      flag('is_alert', 'is_obstruction'),
      text('description'),
    ),
    seed('site_types', 'kind, inspection_days, colour, icon, is_alert, is_obstruction', [
      ['Standing water', 'point', 14, '#1864ab', 'drop', false, false],
      ['Alert', 'point', null, '#c92a2a', 'alert', true, false],
      ['Stormwater', 'point', 30, '#5f3dc4', 'drain', false, false],
      ['Container', 'point', 30, '#2b8a3e', 'bucket', false, false],
      ['Obstructions', 'point', null, '#343a40', 'tower', false, true],
      ['Ditch', 'line', 14, '#0c8599', null, false, false],
      ...['Marsh', 'Agricultural', 'Residential', 'Woodland', 'Spray zone'].map(
        (name): [string, string, null, null, null, false, false] => [
          name,
          'block',
          null,
          null,
          null,
          false,
          false,
        ],
      ),
      ['Truck route', 'route', null, null, null, false, false],
      ['Roadside ditch route', 'route', null, null, null, false, false],
      ['Power line', 'line', null, '#d6336c', null, false, true],
    ]),
    list(
      'site_sub_types',
      ref('site_type', 'site_types'),
      whole('inspection_days'),
      flag('is_impoundment'),
    ),
    seed(
      'site_sub_types',
      'site_type_id',
      rowsOf(`Pond, 1; Swale, 1; Pump, 1; Catch basin, 3; Retention pond, 3; Tires, 4;
        Swimming pool, 4; Freshwater marsh, 7; Salt marsh, 7; Impoundment, 7; Pasture, 8; Grove, 8;
        Row crop, 8; Urban, 9; Rural, 9; Swamp, 10; Flatwoods, 10; Tower, 5; Beehive, 2;
        Sensitive resident, 2`),
    ),
    "update site_sub_types set is_impoundment = true where name = 'Pump'",
    list('site_properties', word('category'), text('description')),
    seed('site_properties', 'category', PROPERTIES),
    list('site_flags', flag('is_hazard'), text('advice')),
    seed('site_flags', 'is_hazard, advice', [
      ['Dog', true, 'Call ahead, and wait until it is shut in.'],
      ['Livestock', true, 'Close every gate behind you.'],
      ['Venomous snakes', true, 'Wear boots and gaiters.'],
      ['Confined space', true, 'Do not enter. Treat from outside.'],
      ['Traffic', true, 'Use the beacon and a vest.'],
      ['Locked gate', false, 'See the gate code.'],
      ['Call first', false, 'Ring the contact before visiting.'],
    ]),
    list('surroundings', text('code', 'description')),
    seed(
      'surroundings',
      'code',
      rowsOf('Yard, YD; Roadside, RD; Park, PK; Farm, FM; Woods, WD; Waterside, WS'),
    ),
    list('document_types', whole('keep_years'), text('description')),
    seed('document_types', 'keep_years', [
      ['Photo', null],
      ['Map', null],
      ['Right of entry', 5],
      ['Letter', 3],
      ['Permit', 5],
    ]),
  ];
};
