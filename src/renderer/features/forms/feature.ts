import { IconForms } from '@tabler/icons-react';
import { formsApi } from '../../../contract/forms';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { FormEditorScreen } from './form-editor';
import { FormOwners } from './form-owners';

const { access } = formsApi.owners;

export const forms: Feature = {
  screens: [
    { path: 'master/questions', access, Component: FormOwners },
    { path: 'master/questions/:form', access, Component: FormEditorScreen },
  ],
  menu: [
    { label: 'Questions', icon: IconForms, to: paths.forms, section: 'Administration', access },
  ],
};
