import { Anchor, Group, Image, Text } from '@mantine/core';
import { IconEye, IconTrash } from '@tabler/icons-react';
import type { Attached, DocumentRoutes } from '../../../contract/core/documents';
import { whyNotRemoveDocument } from '../../../domain/rules/documents';
import { formatBytes } from '../../../domain/units';
import { download } from '../../api/download';
import { useApi, useSend } from '../../api/hooks';
import { request } from '../../api/request';
import { useCan } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { confirm } from '../../ui/confirm';
import { openDialog } from '../../ui/dialogs';
import { Scroll } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { toastError, toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { FileDrop } from '../../ui/file-drop';
import { AttachDialog } from './attach-dialog';

interface Props {
  routes: DocumentRoutes;
  id: number;
}

/** Not SVG, which can hold a script. */
const PICTURE = /\.(png|jpe?g|gif|webp)$/i;

function DocumentRow({ routes, id, document }: Props & { document: Attached }) {
  const [send, { date }] = [useSend(), useDates()];
  const { name, documentType, description, byteCount, createdAt, createdBy } = document;
  const params = { id, documentId: document.id };
  async function view() {
    const source = URL.createObjectURL(await (await request(routes.download, { params })).blob());
    const free = () => URL.revokeObjectURL(source);
    const picture = () => (
      <Image
        src={source}
        alt={description || name}
        mah="70dvh"
        fit="contain"
        onLoad={free}
        onError={free}
      />
    );
    openDialog(name, picture, 760);
  }
  async function remove() {
    if (!(await confirm({ message: `Remove ${name}?`, destroy: 'Remove' }))) return;
    await send(routes.remove, { params });
    toastSuccess(`Removed ${name}`);
  }
  return (
    <Group gap={6} wrap="nowrap" align="start" role="group" aria-label={name}>
      <div style={{ flex: 1, overflowWrap: 'anywhere' }}>
        <Anchor
          component="button"
          fw={600}
          ta="start"
          onClick={() => void download(routes.download, { params }).catch(toastError)}
        >
          {name}
        </Anchor>
        <Text>{description}</Text>
        <Text size="xs" c="dimmed">
          {documentType} · {formatBytes(byteCount)} · {createdBy}, {date(createdAt)}
        </Text>
      </div>
      {PICTURE.test(name) && (
        <ActionButton px={8} aria-label="View" onClick={view}>
          <IconEye size={16} />
        </ActionButton>
      )}
      <ActionButton
        px={8}
        aria-label="Remove"
        needs={routes.remove}
        blocker={whyNotRemoveDocument(document, new Date().toISOString())}
        onClick={remove}
      >
        <IconTrash size={16} />
      </ActionButton>
    </Group>
  );
}

/** The Documents tab of any record. */
export function Documents(record: Props) {
  const { routes, id } = record;
  const mayAttach = useCan()(routes.attach);
  const attach = (files: File[]) =>
    openDialog('Attach', (close) => <AttachDialog {...record} files={files} close={close} />);
  return (
    <Loaded query={useApi(routes.list, { params: { id } })}>
      {(documents) => (
        <Scroll>
          {mayAttach && <FileDrop hint="Photos, maps, letters and permits" onFiles={attach} />}
          {documents.length === 0 && <Text c="dimmed">No documents are kept here yet.</Text>}
          {documents.map((document) => (
            <DocumentRow key={document.id} {...record} document={document} />
          ))}
        </Scroll>
      )}
    </Loaded>
  );
}
