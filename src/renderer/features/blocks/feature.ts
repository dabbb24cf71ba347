import { IconPolygon } from '@tabler/icons-react';
import { blockList, blocksApi } from '../../../contract/blocks';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { blockLayer } from './block-layer';
import { NewBlockScreen } from './block-screen';
import { DrawBlock } from './draw-block';

const { access } = blocksApi.create;

export const blocks: Feature = {
  screens: [{ path: 'site/addsite/2', title: 'Add block', access, Component: NewBlockScreen }],
  lists: [{ list: blockList, entity: 'block', linkTo: paths.site }],
  menu: [
    {
      label: 'Blocks',
      icon: IconPolygon,
      to: paths.blocks,
      section: 'Sites',
      access: blocksApi.get.access,
    },
  ],
  layers: [blockLayer],
  modes: [
    {
      id: 'block',
      title: 'Create Block',
      icon: IconPolygon,
      access,
      browse: { label: 'Browse', to: paths.blocks },
      Panel: DrawBlock,
    },
  ],
};
