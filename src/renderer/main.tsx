import './api/configure-zod';
import '@fontsource-variable/inter';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import './shell/global.css';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { createRoot } from 'react-dom/client';
import { Provider } from 'react-redux';
import { RouterProvider } from 'react-router/dom';
import { isDesktop } from './api/desktop';
import { startDesktop } from './features/desktop/start';
import { router } from './shell/router';
import { store } from './shell/store';
import { cssVariables, theme } from './shell/theme';
import { Wording } from './shell/wording';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element.');

const app = (
  <Provider store={store}>
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
      <Wording>
        <Notifications position="top-right" autoClose={3000} containerWidth={480} mt={-12} />
        <RouterProvider router={router} />
      </Wording>
    </MantineProvider>
  </Provider>
);

// Not a top-level await, which would hold up the chunks that import this one.
void (isDesktop ? startDesktop() : Promise.resolve()).finally(() => createRoot(root).render(app));
