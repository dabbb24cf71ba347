import { Select } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import {
  overlayImportSteps,
  type OverlayPreview,
  type OverlaySource,
} from '../../../contract/imports';
import { formatAcres, formatNumber } from '../../../domain/units';
import { useSend } from '../../api/hooks';
import { Figures, RelatedRow } from '../../ui/facts';
import { PageForm } from '../../ui/form/form';
import type { FormState } from '../../ui/form/use-record-form';
import { Page, Section, Split } from '../../ui/page';
import { Warnings } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import { SourceFields, SourceMap } from './source-fields';
import { useImportSource } from './use-import-source';

export function useOverlayFile(onFile: (name: string) => void) {
  const send = useSend();
  return useImportSource<Pick<OverlaySource, 'nameField'>, OverlayPreview>({
    upload: (name, body, options) =>
      send(overlayImportSteps.upload, { query: { name }, body }, options),
    preview: (body, options) => send(overlayImportSteps.preview, { body }, options),
    onFile,
  });
}

interface Props {
  title: string;
  parent: { label: string; to: string };
  /** What the file's shapes become, and their colour on the map. */
  noun: string;
  colour: string;
  file: ReturnType<typeof useOverlayFile>;
  form: FormState;
  /** The caller's own fields, shown once the file has been read. */
  children: ReactNode;
}

const NAMES_SHOWN = 6;

/** The form of a record that is made of a whole file. */
export function ImportPage({ title, parent, noun, colour, file, form, children }: Props) {
  const [{ preview }, { dateTime }] = [file, useDates()];
  const geometries = useMemo(() => preview?.sample.map(({ geometry }) => geometry), [preview]);
  const again = preview?.importedBefore
    ? [
        `This same file was imported on ${dateTime(preview.importedBefore)}. Importing it again does not replace what it added.`,
      ]
    : [];
  return (
    <Page title={title} parent={parent}>
      <Split map={<SourceMap geometries={geometries} colour={colour} />}>
        <PageForm
          form={form}
          submit="Import"
          cancelTo={parent.to}
          blocker={file.blocker}
          footer={file.progress}
        >
          <SourceFields state={file} unchosen={{ nameField: undefined }} />
          {preview && (
            <>
              <Figures
                items={{
                  [noun]: formatNumber(preview.count),
                  'Acres, added up': formatNumber(preview.acres, 3),
                }}
              />
              <Warnings items={[...again, ...preview.notes]} />
              {preview.fields.length > 0 && (
                <Select
                  label="Take names from"
                  allowDeselect={false}
                  placeholder="Number them"
                  data={preview.fields}
                  value={preview.nameField}
                  onChange={(nameField) => file.adjust({ nameField: nameField ?? undefined })}
                />
              )}
              {children}
              <Section
                title={preview.count > NAMES_SHOWN ? `The first ${NAMES_SHOWN}` : 'In the file'}
              >
                {preview.sample.slice(0, NAMES_SHOWN).map(({ name, acres }, index) => (
                  <RelatedRow key={index} name={name}>
                    {acres > 0 && formatAcres(acres)}
                  </RelatedRow>
                ))}
              </Section>
            </>
          )}
        </PageForm>
      </Split>
    </Page>
  );
}
