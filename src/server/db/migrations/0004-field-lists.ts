import type { Migration } from '../schema-terms';
import { listTerms, rowsOf } from './list-terms';

const GENERA: Record<string, string> = {
  Aedes: 'Ae',
  Anopheles: 'An',
  Coquillettidia: 'Cq',
  Culex: 'Cx',
  Culiseta: 'Cs',
  Mansonia: 'Ma',
  Psorophora: 'Ps',
  Uranotaenia: 'Ur',
};

/** Scientific name, common name, and v for a vector or i for an invader. */
const MOSQUITOES = rowsOf(`Aedes aegypti, Yellow fever mosquito, vi;
  Aedes albopictus, Asian tiger mosquito, vi; Aedes atlanticus; Aedes canadensis, Woodland pool mosquito;
  Aedes dorsalis, Summer salt marsh mosquito; Aedes infirmatus; Aedes japonicus, Asian bush mosquito, i;
  Aedes melanimon; Aedes nigromaculis, Irrigated pasture mosquito;
  Aedes sierrensis, Western treehole mosquito; Aedes sollicitans, Eastern salt marsh mosquito, v;
  Aedes taeniorhynchus, Black salt marsh mosquito; Aedes triseriatus, Eastern treehole mosquito, v;
  Aedes trivittatus; Aedes vexans, Inland floodwater mosquito; Anopheles crucians;
  Anopheles freeborni, Western malaria mosquito, v; Anopheles punctipennis;
  Anopheles quadrimaculatus, Common malaria mosquito, v; Coquillettidia perturbans, Cattail mosquito, v;
  Culex coronator, , i; Culex erraticus; Culex erythrothorax, Tule mosquito; Culex nigripalpus, , v;
  Culex pipiens, Northern house mosquito, v; Culex quinquefasciatus, Southern house mosquito, v;
  Culex restuans, , v; Culex salinarius, , v; Culex stigmatosoma, , v;
  Culex tarsalis, Western encephalitis mosquito, v; Culiseta incidens; Culiseta inornata;
  Culiseta melanura, Black-tailed mosquito, v; Mansonia titillans; Psorophora ciliata, Gallinipper;
  Psorophora columbiae, Dark ricefield mosquito; Psorophora ferox; Uranotaenia sapphirina`);

const BIRDS = rowsOf(`Corvus brachyrhynchos, American crow; Corvus ossifragus, Fish crow;
  Cyanocitta cristata, Blue jay; Aphelocoma californica, California scrub-jay;
  Turdus migratorius, American robin; Passer domesticus, House sparrow;
  Haemorhous mexicanus, House finch; Gallus gallus, Chicken`);

type Species = [string, string, string, string, boolean, boolean];

const SPECIES = [
  ...MOSQUITOES.map(([name, common = '', marks = '']): Species => [
    name,
    name.replace(/^\w+/, (genus) => GENERA[genus] ?? genus),
    common,
    'mosquito',
    marks.includes('v'),
    marks.includes('i'),
  ]),
  ...BIRDS.map(([name, common = '']): Species => [name, common, common, 'bird', false, false]),
];

export const fieldLists: Migration = (t) => {
  const { list, text, word, whole, real, flag, ref, seed } = listTerms(t);
  return [
    list('sample_types', word('source'), whole('most_per_sample'), text('handling')),
    seed('sample_types', 'source, most_per_sample', [
      ['Mosquito pool', 'mosquito', 50],
      ['Larval sample', 'larva', null],
      ['Sentinel serum', 'sentinel', 1],
      ['Bird swab or tissue', 'carcass', 1],
    ]),
    list(
      'testing_methods',
      text('code', 'value_label'),
      whole('sensitivity_rank'),
      flag('is_confirmatory'),
    ),
    seed('testing_methods', 'code, sensitivity_rank, value_label, is_confirmatory', [
      ['Real-time RT-PCR', 'RTPCR', 90, 'Ct', true],
      ['Plaque reduction neutralization', 'PRNT', 80, 'Titer', true],
      ['Virus isolation', 'VI', 70, '', true],
      ['ELISA', 'ELISA', 50, 'P/N ratio', false],
      ['Hemagglutination inhibition', 'HAI', 40, 'Titer', false],
      ['RAMP', 'RAMP', 30, 'RAMP units', false],
      ['Dipstick antigen test', 'DIP', 10, '', false],
    ]),
    list(
      'testing_labs',
      text('address', 'contact_name', 'phone', 'email'),
      real('latitude', 'longitude'),
      whole('turnaround_days'),
      flag('is_in_house'),
    ),
    list(
      'ranges',
      word('measure', 'colour'),
      ref('testing_method', 'testing_methods'),
      real('least_value', 'most_value'),
    ),
    seed('ranges', 'measure, least_value, most_value, colour', [
      ['Low', 'trapCount', 0, 24, '#2f9e44'],
      ['Moderate', 'trapCount', 25, 99, '#f08c00'],
      ['High', 'trapCount', 100, null, '#c92a2a'],
    ]),
    list('action_types', text('code'), flag('is_field_work', 'is_billable')),
    seed('action_types', 'code, is_field_work, is_billable', [
      ['Inspection', 'INSP', true, true],
      ['Larviciding', 'LARV', true, true],
      ['Adulticiding', 'ADULT', true, true],
      ['Trapping', 'TRAP', true, false],
      ['Service requests', 'SR', true, false],
      ['Treatment planning', 'PLAN', false, false],
      ['Laboratory', 'LAB', false, false],
      ['Maintenance', 'MAINT', false, false],
      ['Office', 'OFFICE', false, false],
    ]),
    list(
      'species',
      text('short_name', 'common_name'),
      word('kind'),
      real('action_threshold'),
      flag('is_vector', 'is_invasive'),
    ),
    seed('species', 'short_name, common_name, kind, is_vector, is_invasive', SPECIES),
    list('lure_types', text('code', 'description'), whole('lasts_days')),
    seed(
      'lure_types',
      'code',
      rowsOf('Dry ice, CO2; Hay infusion, HAY; BG-Lure, BGL; Light, LIGHT; Octenol, OCT'),
    ),
    list(
      'trap_types',
      text('acronym'),
      ref('lure_type', 'lure_types'),
      whole('usual_nights'),
      word('colour'),
    ),
    seed('trap_types', 'acronym, lure_type_id, usual_nights, colour', [
      ['Carbon dioxide trap', 'CO2', 1, 1, '#1864ab'],
      ['Gravid trap', 'GRVD', 2, 1, '#5c940d'],
      ['BG-Sentinel', 'BGSENT', 3, 1, '#862e9c'],
      ['New Jersey light trap', 'NJLT', 4, 7, '#e67700'],
      ['Resting box', 'REST', null, 1, '#495057'],
      ['Ovitrap', 'OVI', null, 7, '#0b7285'],
    ]),
    list('trap_conditions', flag('is_malfunction'), text('description')),
    seed('trap_conditions', 'is_malfunction', [
      ['Working', false],
      ['Fan stopped', true],
      ['Lure ran out', true],
      ['Knocked down', true],
      ['Ants in the catch', true],
      ['Missing', true],
    ]),
    list('breeding_levels', real('least_per_dip', 'most_per_dip'), flag('needs_treatment')),
    seed('breeding_levels', 'least_per_dip, most_per_dip, needs_treatment', [
      ['None found', 0, 0, false],
      ['Light', 0, 1, false],
      ['Moderate', 1, 10, true],
      ['Heavy', 10, null, true],
    ]),
    list('pathogens', text('acronym'), flag('is_reportable'), word('colour')),
    seed(
      'pathogens',
      'acronym, colour',
      rowsOf(`West Nile virus, WNV, #c92a2a; St. Louis encephalitis virus, SLEV, #e67700;
        Western equine encephalitis virus, WEEV, #5c940d; Eastern equine encephalitis virus, EEEV, #862e9c;
        La Crosse virus, LACV, #0b7285; Jamestown Canyon virus, JCV, #1864ab; Dengue virus, DENV, #a61e4d;
        Zika virus, ZIKV, #5f3dc4; Chikungunya virus, CHIKV, #495057`),
    ),
    'update pathogens set is_reportable = true',
    list('positive_radiuses', real('miles'), text('description')),
    seed('positive_radiuses', 'miles', [
      ['Quarter mile', 0.25],
      ['Half mile', 0.5],
      ['One mile', 1],
    ]),
    list(
      'pathogen_radiuses',
      ref('pathogen', 'pathogens'),
      ref('sample_type', 'sample_types'),
      ref('positive_radius', 'positive_radiuses'),
      whole('response_days'),
    ),
    seed('pathogen_radiuses', 'pathogen_id, sample_type_id, positive_radius_id', [
      ['West Nile virus: Mosquito pool', 1, 1, 2],
    ]),
    list(
      'site_visit_types',
      whole('reinspection_days'),
      flag('is_quick_entry', 'means_fish_present'),
    ),
    seed('site_visit_types', 'reinspection_days, is_quick_entry, means_fish_present', [
      ['Dry', 14, true, false],
      ['Wet, no larvae', 7, true, false],
      ['Fish Present', 60, true, true],
      ['No access', 3, true, false],
      ['Source removed', null, false, false],
      ['Talked with the owner', null, false, false],
    ]),
    list('issue_types', word('severity'), flag('needs_follow_up'), text('description')),
    seed('issue_types', 'severity, needs_follow_up', [
      ['Neglected pool', 'high', true],
      ['Blocked drain', 'medium', true],
      ['Dumped tires', 'medium', true],
      ['Irrigation runoff', 'low', false],
      ['Overgrown access', 'low', false],
    ]),
  ];
};
