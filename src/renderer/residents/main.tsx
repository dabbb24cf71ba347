import '@fontsource-variable/inter';
import '@mantine/core/styles.css';
import '../shell/global.css';
import { MantineProvider, mergeThemeOverrides } from '@mantine/core';
import { createRoot } from 'react-dom/client';
import { cssVariables, theme } from '../shell/theme';
import { Frame } from './frame';

/** Made for thumbs. A phone zooms in on any field whose text is under 16 px. */
const forPhones = mergeThemeOverrides(theme, {
  fontSizes: { xs: '0.875rem', sm: '1rem', md: '1rem' },
  headings: { sizes: { h1: { fontSize: '1.5rem' }, h2: { fontSize: '1.125rem' } } },
  components: {
    Button: { defaultProps: { size: 'md', h: 44 } },
    Input: { styles: { input: { minHeight: 44 } } },
  },
});

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element.');

createRoot(root).render(
  <MantineProvider theme={forPhones} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
    <Frame />
  </MantineProvider>,
);
