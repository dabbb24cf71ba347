import { blocksApi } from '../../../contract/blocks';
import { siteDots } from '../../map/site-dots';
import { DetailsPanel } from '../../map/workspace/panels';
import { OpenFromMap } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { SiteOperations } from '../operations/site-operations';
import { BlockActions } from './block-actions';
import { associatedSites, BlockBadges, BlockFacts, BlockRelations } from './block-facts';

export function BlockDetails({ id }: { id: number }) {
  return (
    <WithRecord route={blocksApi.get} id={id}>
      {(block) => (
        <DetailsPanel
          name={block.name}
          geometry={block.geometry}
          layers={siteDots(associatedSites(block))}
          badges={<BlockBadges block={block} />}
          actions={
            <>
              <BlockActions blocks={[block]} />
              <OpenFromMap to={paths.site(id)} />
            </>
          }
        >
          <SiteOperations siteId={id} />
          <BlockFacts block={block} />
          <BlockRelations block={block} />
        </DetailsPanel>
      )}
    </WithRecord>
  );
}
