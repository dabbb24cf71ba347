import { blocksApi } from '../../../contract/blocks';
import { blockDocuments } from '../../../contract/documents';
import { whyNotDeactivateBlock } from '../../../domain/rules/blocks';
import { ShowOnMap } from '../../ui/map-links';
import { Page, Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { ActiveButton } from '../../ui/record-buttons';
import { WithRecord } from '../../ui/with-record';
import { attachmentTabs, LEAVES_THE_MAP, SiteTabs } from '../sites/site-page';
import { BlockActions } from './block-actions';
import { BlockEditor } from './block-editor';
import { BlockBadges, BlockFacts, BlockRelations } from './block-facts';

const PARENT = { label: 'Blocks', to: paths.blocks };

export function NewBlockScreen() {
  return (
    <Page title="Add block" parent={PARENT}>
      <BlockEditor />
    </Page>
  );
}

export function BlockScreen() {
  return (
    <WithRecord route={blocksApi.get}>
      {(block) => (
        <Page
          name={block.name}
          parent={PARENT}
          badges={<BlockBadges block={block} />}
          actions={
            <>
              <BlockActions blocks={[block]} />
              <ActiveButton
                records={[block]}
                consequence={LEAVES_THE_MAP}
                route={blocksApi.setActive}
                blocker={whyNotDeactivateBlock(block)}
              />
              <ShowOnMap mode="siteblock_selected" ids={[block.id]} />
            </>
          }
        >
          <BlockEditor
            block={block}
            frame={(form) => (
              <SiteTabs
                id={block.id}
                tabs={[
                  { label: 'Details', content: form },
                  {
                    label: 'Related',
                    content: (
                      <Scroll>
                        <BlockFacts block={block} />
                        <BlockRelations block={block} whole />
                      </Scroll>
                    ),
                  },
                  ...attachmentTabs(block.id, blockDocuments, blocksApi.history),
                ]}
              />
            )}
          />
        </Page>
      )}
    </WithRecord>
  );
}
