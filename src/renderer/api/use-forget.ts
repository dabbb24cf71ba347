import { useCallback } from 'react';
import { useDispatch } from 'react-redux';
import { api } from './api';
import { forgetLayers } from './layer-cache';

/** Drops everything that was fetched, so that one person's records are never shown to the next. */
export function useForget(): () => void {
  const dispatch = useDispatch();
  return useCallback(() => {
    dispatch(api.util.resetApiState());
    forgetLayers();
  }, [dispatch]);
}
