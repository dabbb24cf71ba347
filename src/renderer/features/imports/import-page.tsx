import type { ReactNode } from 'react';
import { PageForm } from '../../ui/form/form';
import type { FormState } from '../../ui/form/use-record-form';
import { Page, Split } from '../../ui/page';
import { SourceFields, SourceMap } from './source-fields';
import type { ImportState } from './use-import-source';

interface Props {
  title: string;
  parent: { label: string; to: string };
  /** What the file's shapes become, and their colour on the map. */
  noun: string;
  colour: string;
  submit?: string;
  file: ImportState;
  form: FormState;
  /** The caller's own fields, shown once the file has been read. */
  children: ReactNode;
}

export function ImportPage({
  title,
  parent,
  noun,
  colour,
  submit = 'Import',
  file,
  form,
  children,
}: Props) {
  return (
    <Page title={title} parent={parent}>
      <Split map={<SourceMap state={file} colour={colour} />}>
        <PageForm
          form={form}
          submit={submit}
          cancelTo={parent.to}
          blocker={file.blocker}
          footer={file.progress}
        >
          <SourceFields state={file} noun={noun}>
            {children}
          </SourceFields>
        </PageForm>
      </Split>
    </Page>
  );
}
