import { between, text } from '../core/fields';
import { setting, toggle } from './declare';

const layer = (what: string) => toggle(`Positive ${what}`, 'The map has a layer of them.', true);

export const SURVEILLANCE = {
  ACTION_THRESHOLD: setting(
    'Action threshold',
    'A trap is listed when it catches more females than this. A species can have its own, too.',
    between(0, 100_000),
    25,
    { unit: 'a trap-night' },
  ),
  BATCH_TRAPS: toggle(
    'Batch traps',
    'Traps can be placed and collected together on the map.',
    true,
  ),
  POSITIVE_MOSQUITOES: layer('mosquitoes'),
  POSITIVE_CARCASSES: layer('carcasses'),
  POSITIVE_SENTINELS: layer('sentinels'),
  VECTORSURV_HEADERS: setting(
    'VectorSurv headers',
    'Renames columns of the VectorSurv exports, as in: site_code=Site Code, pool_num=Pool',
    text(2000).regex(
      /^(\w+ *=[^=,]+(, *|$))*$/,
      'Please write each as old=new, with commas between',
    ),
    '',
  ),
};
