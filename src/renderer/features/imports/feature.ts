import { IconFileImport } from '@tabler/icons-react';
import { IMPORT_KINDS, importAccess } from '../../../contract/imports';
import { inSentence } from '../../../domain/text';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { ImportHub, isOfferedHere } from './import-hub';
import { wizardOf } from './wizard';

const DROPPED_AS = ['zones', 'sites', 'blocks', 'parcels', 'no-spray'];

export const imports: Feature = {
  screens: [
    { path: 'import', access: 'staff', Component: ImportHub },
    ...IMPORT_KINDS.map((kind) => ({
      path: `import/${kind.name}`,
      access: importAccess(kind),
      enabled: isOfferedHere(kind),
      Component: wizardOf(kind),
      ...(DROPPED_AS.includes(kind.name) && {
        imports: kind.title,
        title: `Import ${inSentence(kind.title)}`,
      }),
    })),
  ],
  menu: [
    {
      label: 'Import data',
      icon: IconFileImport,
      to: paths.imports,
      section: 'Administration',
      access: { module: 'siteLists', right: 'add' },
    },
  ],
};
