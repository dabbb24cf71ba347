import { createContext, type ReactNode, useContext } from 'react';
import { type Labels, relabelMessage } from '../../domain/labels';

/** Null while nobody is signed in. */
export const LabelsContext = createContext<Labels | null>(null);

/** Puts a sentence in the district's words. Anything but text comes back as it is. */
export function useMessages() {
  const labels = useContext(LabelsContext);
  return <Given,>(message: Given) =>
    labels && typeof message === 'string' ? relabelMessage(message, labels) : message;
}

export const Message = ({ children }: { children: ReactNode }) => useMessages()(children);
