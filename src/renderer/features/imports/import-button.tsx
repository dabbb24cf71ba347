import { IconFileImport } from '@tabler/icons-react';
import { findImportKind, importAccess } from '../../../contract/imports';
import { ActionButton } from '../../ui/action-button';
import { paths } from '../../ui/paths';

/** Leads from a list to the wizard for its kind of record. */
export function ImportButton({ kind, primary }: { kind: string; primary?: boolean }) {
  const about = findImportKind(kind);
  return (
    about && (
      <ActionButton
        primary={primary}
        needs={{ access: importAccess(about) }}
        icon={IconFileImport}
        to={paths.importOf(kind)}
      >
        Import
      </ActionButton>
    )
  );
}
