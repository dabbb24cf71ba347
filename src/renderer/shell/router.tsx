import { createBrowserRouter, Navigate } from 'react-router';
import { isDesktop } from '../api/desktop';
import { ConnectionScreen } from '../features/desktop/connection-screen';
import { DesktopRoot } from '../features/desktop/desktop-root';
import { ForgotPassword, ResetPassword } from '../features/passwords/recovery';
import { SignIn } from '../features/sessions/sign-in';
import { SignOut } from '../features/sessions/sign-out';
import { Crash, NotFound } from './dead-ends';

/** The map and its libraries are fetched only by those who sign in. */
const staffApp = async () => ({ Component: (await import('./staff-app')).StaffApp });

export const router = createBrowserRouter([
  {
    Component: isDesktop ? DesktopRoot : null,
    ErrorBoundary: Crash,
    HydrateFallback: () => null,
    children: [
      { path: '/', Component: SignIn },
      { path: '/signin', Component: SignIn },
      { path: '/signout', Component: SignOut },
      { path: '/connection', Component: ConnectionScreen },
      { path: '/forgotpassword', Component: ForgotPassword },
      { path: '/resetpassword', Component: ResetPassword },
      { path: '/app/*', lazy: staffApp },
      { path: '/module/*', lazy: staffApp },
      { path: '/printmap/*', lazy: staffApp },
      { path: '/abundance/*', lazy: staffApp },
      { path: '/poolsandtests', element: <Navigate replace to="/abundance/poolsandtests" /> },
      { path: '*', Component: NotFound },
    ],
  },
]);
