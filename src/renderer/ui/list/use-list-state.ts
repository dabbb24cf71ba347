import { useSearchParams } from 'react-router';

/** A list's search, filters, sort, page and columns live in the address, so a link reopens it. */
export function useListState() {
  const [params, setParams] = useSearchParams();
  return {
    get: (key: string) => params.get(key) ?? undefined,
    /** Anything but turning a page goes back to the first one. */
    set(changes: Record<string, string | null | undefined>) {
      const next = new URLSearchParams(location.search);
      next.delete('page');
      for (const [key, value] of Object.entries(changes)) {
        if (value) next.set(key, value);
        else next.delete(key);
      }
      setParams(next, { replace: true });
    },
  };
}

export type ListState = ReturnType<typeof useListState>;
