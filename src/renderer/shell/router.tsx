import { createBrowserRouter } from 'react-router';
import { SignIn } from '../features/sessions/sign-in';
import { SignOut } from '../features/sessions/sign-out';
import { Crash, NotFound } from './dead-ends';

export const router = createBrowserRouter([
  {
    ErrorBoundary: Crash,
    HydrateFallback: () => null,
    children: [
      { path: '/', Component: SignIn },
      { path: '/signin', Component: SignIn },
      { path: '/signout', Component: SignOut },
      // The map and its libraries are fetched only by those who sign in.
      { path: '/app/*', lazy: async () => ({ Component: (await import('./staff-app')).StaffApp }) },
      { path: '*', Component: NotFound },
    ],
  },
]);
