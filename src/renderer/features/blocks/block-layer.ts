import { blocksApi } from '../../../contract/blocks';
import type { Approval } from '../../../domain/rules/blocks';
import { shapes } from '../../map/layer';
import { COLOURS, faded, labels } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import { BlockDetails } from './block-details';

export const blockLayer = defineLayer({
  id: 'blocks',
  title: 'Site blocks',
  noun: 'Block',
  route: blocksApi.layer,
  height: 10,
  pickRank: 30,
  selectMode: 'siteblock_selected',
  hasLabels: true,
  isBackdrop: true,
  legend: [
    { label: 'Block', shape: 'area', fill: COLOURS.blockFill, line: COLOURS.blockLine },
    { label: 'Block not approved', shape: 'area', line: COLOURS.blockLine, dashed: true },
  ],
  draw(features, look) {
    const {
      SITE_WORKFLOW,
      MB_SITE_BLOCK_FILL_OPACITY,
      MB_SITE_BLOCK_LINE_WIDTH: width,
    } = look.settings;
    const opacity = look.isBackdrop ? 0.07 : MB_SITE_BLOCK_FILL_OPACITY;
    const isUsable = ({ approval }: { approval: Approval }) =>
      !SITE_WORKFLOW || approval === 'approved';
    return [
      shapes('blocks', features, ({ properties }) => ({
        fill: faded(COLOURS.blockFill, isUsable(properties) ? opacity : opacity / 6),
        line: faded(COLOURS.blockLine, look.isBackdrop ? 0.35 : 1),
        width: properties.parentId ? width / 2 : width,
        dashed: !isUsable(properties),
      })),
      ...labels('block-labels', features, look),
    ];
  },
  Details: BlockDetails,
});
