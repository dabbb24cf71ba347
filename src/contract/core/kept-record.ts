import type { z } from 'zod';
import type { Module } from '../../domain/rights';
import { changesTo } from './changes';
import type { Entity } from './entities';
import { atVersion, byId, done } from './fields';
import { defineHistory } from './history';
import { defineRoute } from './route';
import { defineFiles } from './uploads';

interface Declaration<Row, Shape extends z.ZodRawShape> {
  path: string;
  noun: string;
  module: Module;
  entity: Entity;
  reads: readonly Entity[];
  writes: readonly Entity[];
  row: Row;
  input: z.ZodObject<Shape>;
}

/** The routes of a record that is added, changed and deleted, and can have a document. */
export function defineKeptRecord<Row extends z.ZodType, Shape extends z.ZodRawShape>(
  declared: Declaration<Row, Shape>,
) {
  const { path, noun, module, entity, reads, writes, row: response, input } = declared;
  const one = { path: `${path}/:id`, params: byId };
  return {
    get: defineRoute({
      method: 'GET',
      ...one,
      summary: `One ${noun}`,
      access: { module, right: 'list' },
      response,
      reads,
    }),
    history: defineHistory(path, module, entity),
    create: defineRoute({
      method: 'POST',
      path,
      summary: `Add one ${noun}`,
      access: { module, right: 'add' },
      body: input,
      response,
      creates: true,
      writes,
    }),
    update: defineRoute({
      method: 'PUT',
      ...one,
      summary: `Change one ${noun}`,
      access: { module, right: 'edit' },
      body: changesTo(input),
      response,
      writes,
    }),
    remove: defineRoute({
      method: 'DELETE',
      ...one,
      summary: `Delete one ${noun} that nothing uses`,
      access: { module, right: 'delete' },
      query: atVersion,
      response: done,
      writes,
    }),
    files: defineFiles(path, module, noun),
  };
}
