import { blockList, blocksApi } from '../../../contract/blocks';
import type { Approval, Workflow } from '../../../domain/rules/blocks';
import { choicesOfKind, siteTags } from '../../map/choices';
import { shapes } from '../../map/layer';
import { COLOURS, faded, labels } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import { BlockDetails } from './block-details';
import { useBlockFilters } from './block-list';

const isUsable = (block: { approval: Approval; active: boolean }, { SITE_WORKFLOW }: Workflow) =>
  block.active && (!SITE_WORKFLOW || block.approval === 'approved');

export const blockLayer = defineLayer({
  id: 'blocks',
  title: 'Site blocks',
  group: 'Blocks and routes',
  noun: 'Block',
  route: blocksApi.layer,
  height: 10,
  pickRank: 30,
  sent: { as: 'siteblock' },
  hasLabels: true,
  isBackdrop: true,
  tagsOf: siteTags,
  choices: choicesOfKind('block'),
  search: { list: blockList, useFilters: useBlockFilters },
  legend: ({ settings }) => [
    {
      label: 'Block',
      shape: 'area',
      fill: COLOURS.blockFill,
      line: COLOURS.blockLine,
      counts: (block) => isUsable(block, settings),
    },
    {
      label: 'Block not approved',
      shape: 'area',
      line: COLOURS.blockLine,
      dashed: true,
      counts: (block) => !isUsable(block, settings),
    },
  ],
  draw(features, look) {
    const { MB_SITE_BLOCK_FILL_OPACITY, MB_SITE_BLOCK_LINE_WIDTH: width } = look.settings;
    const opacity = look.isBackdrop ? 0.07 : MB_SITE_BLOCK_FILL_OPACITY;
    return [
      shapes('blocks', features, ({ properties }) => ({
        fill: faded(COLOURS.blockFill, isUsable(properties, look.settings) ? opacity : opacity / 6),
        thinsNear: true,
        line: faded(COLOURS.blockLine, look.isBackdrop ? 0.35 : 1),
        width: properties.parentId ? width / 2 : width,
        farWidth: (properties.parentId ? 0.35 : 0.7) * width,
        dashed: !isUsable(properties, look.settings),
      })),
      ...labels('block-labels', features, look),
    ];
  },
  Details: BlockDetails,
});
