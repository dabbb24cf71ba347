import { createContext } from 'react';

export const SAVE_FIRST = 'Save or discard your changes first.';

/** How a form tells its page of unsaved changes, since the page's actions work on what is saved. */
export const ReportUnsavedContext = createContext<(isDirty: boolean) => void>(() => undefined);

/** True among the actions of a page whose form has unsaved changes. */
export const HeldBackContext = createContext(false);
