import { Checkbox, Group, Text } from '@mantine/core';
import { IconDownload, IconFileSpreadsheet, IconTable } from '@tabler/icons-react';
import { useState } from 'react';
import {
  type ImportKind,
  type ImportPreview,
  type ImportResult,
  importsApi,
} from '../../../contract/imports';
import { MASTERS } from '../../../contract/masters';
import type { MasterKey } from '../../../contract/masters/lists';
import { count, inSentence, nameSome } from '../../../domain/text';
import { download } from '../../api/download';
import { useSend } from '../../api/hooks';
import { COLOURS } from '../../map/paint';
import { ActionButton } from '../../ui/action-button';
import { Footer, Page, Scroll, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Empty, Failure, Warnings } from '../../ui/states';
import { useAttempt } from '../../ui/use-attempt';
import { type Choices, ColumnFields } from './column-fields';
import { Additions, Findings } from './findings';
import { RowPreview } from './row-preview';
import { SourceFields, SourceMap } from './source-fields';
import { useImportSource } from './use-import-source';
import classes from './wizard.module.css';

const LISTS: Record<string, string> = {
  sites: paths.sites,
  blocks: `${paths.blocks}&sort=createdAt&order=desc`,
  parcels: paths.parcels,
  requests: paths.serviceRequests,
  collections: paths.traps,
  pools: paths.pools,
  treatments: paths.treatments,
  'no-spray': paths.noSprayEntries,
};

const listOf = ({ name, entity }: ImportKind) =>
  LISTS[name] ?? paths.master(MASTERS[entity as MasterKey]);

function whyNotImport(preview: ImportPreview, skipsBadRows: boolean) {
  if (preview.unmapped.length > 0) return `Choose the column for ${nameSome(preview.unmapped)}.`;
  if (preview.bad > 0 && !skipsBadRows) return 'Mend the bad rows, or choose to skip them.';
  return preview.created + preview.updated === 0 ? 'There is nothing new in this file.' : null;
}

function Preview({ preview }: { preview: ImportPreview | undefined }) {
  if (!preview)
    return (
      <div className={classes.preview}>
        <Empty icon={IconTable} title="Choose a file">
          Its first rows show here. Nothing is saved until you press Import.
        </Empty>
      </div>
    );
  return (
    <div className={classes.preview}>
      {preview.shapes.length > 0 && (
        <SourceMap geometries={preview.shapes} colour={COLOURS.blockLine} />
      )}
      <RowPreview preview={preview} />
    </div>
  );
}

function Wizard({ kind }: { kind: ImportKind }) {
  const [send, saving, params] = [useSend(), useAttempt(), { kind: kind.name }];
  const [skipBadRows, setSkipBadRows] = useState(false);
  const [done, setDone] = useState<ImportResult | null>(null);
  const file = useImportSource<Choices, ImportPreview>({
    upload: (name, body, options) =>
      send(importsApi.upload, { params, query: { name }, body }, options),
    preview: (body, options) => send(importsApi.preview, { params, body }, options),
    onFile() {
      setDone(null);
      setSkipBadRows(false);
      saving.clear();
    },
  });
  const { preview, source } = file;
  const shown = done ?? (preview?.unmapped.length === 0 ? preview : null);
  const total = preview ? preview.created + preview.updated : 0;
  const createMissing = source?.createMissing ?? true;
  const records = inSentence(kind.title);
  const run = () =>
    saving.attempt(async () =>
      setDone(
        await file.submit((given, options) =>
          send(importsApi.run, { params, body: { ...given, skipBadRows } }, options),
        ),
      ),
    );
  return (
    <Page
      title={`Import ${records}`}
      parent={{ label: 'Import data', to: paths.imports }}
      actions={
        <ActionButton
          icon={IconFileSpreadsheet}
          onClick={() => download(importsApi.template, { params })}
        >
          Template
        </ActionButton>
      }
    >
      <Split map={<Preview preview={preview} />}>
        <Scroll>
          <SourceFields
            state={file}
            unchosen={{ mapping: {} }}
            hint={kind.needsAreas ? undefined : 'CSV, TSV, Excel or a GIS file'}
          />
          {done && (
            <Text role="status" fw={600}>
              The import is done.
            </Text>
          )}
          {preview && !shown && (
            <Warnings
              items={[
                `The file has no column that Dipper knows as ${nameSome(preview.unmapped)}. Choose it below.`,
              ]}
            />
          )}
          {shown && <Findings result={shown} isDone={done !== null} />}
          {source && shown?.problems.some(({ level }) => level !== 'caution') && (
            <ActionButton
              flex="none"
              icon={IconDownload}
              onClick={() => download(importsApi.skippedRows, { params, body: source })}
            >
              Download the skipped rows, with reasons
            </ActionButton>
          )}
          {done && <Additions result={done} />}
          {preview && !done && (
            <>
              {preview.bad > 0 && (
                <Checkbox
                  label={`Skip the ${count(preview.bad, 'bad row')} and import the rest`}
                  checked={skipBadRows}
                  onChange={(event) => setSkipBadRows(event.currentTarget.checked)}
                />
              )}
              {(preview.additions.length > 0 || !createMissing) && (
                <Checkbox
                  label="Add what the district does not have yet"
                  description={<Additions result={preview} />}
                  checked={createMissing}
                  onChange={(event) => file.adjust({ createMissing: event.currentTarget.checked })}
                />
              )}
              <ColumnFields key={source?.uploadId} state={file} preview={preview} />
            </>
          )}
        </Scroll>
        <Footer>
          {saving.fault && <Failure>{saving.fault}</Failure>}
          {file.progress}
          <Group gap={8}>
            {done ? (
              <ActionButton primary to={listOf(kind)}>{`Open ${records}`}</ActionButton>
            ) : (
              <>
                <ActionButton
                  primary
                  blocker={file.blocker ?? (preview ? whyNotImport(preview, skipBadRows) : null)}
                  onClick={run}
                >
                  {total > 0 ? `Import ${count(total, kind.noun, records)}` : 'Import'}
                </ActionButton>
                <ActionButton to={listOf(kind)}>Cancel</ActionButton>
              </>
            )}
          </Group>
        </Footer>
      </Split>
    </Page>
  );
}

export const wizardOf = (kind: ImportKind) =>
  function KindWizard() {
    return <Wizard kind={kind} />;
  };
