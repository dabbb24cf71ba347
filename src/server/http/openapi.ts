import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { problem } from '../../contract/core/problem';
import type { Access, Route } from '../../contract/core/route';
import { MODULE_LABELS } from '../../domain/rights';
import { VERSION } from '../services/package-files';

z.globalRegistry.add(problem, { id: 'Problem' });

const BYTES = { 'application/octet-stream': { schema: z.string().meta({ format: 'binary' }) } };
const EVENTS = { 'text/event-stream': { schema: z.string() } };

function describeAccess(access: Access): string {
  if (access === 'public') return 'Needs no sign-in.';
  if (access === 'self') return 'Needs a sign-in.';
  if (access === 'staff') return 'Needs a right on any module.';
  const group =
    (access.shows ? ` and list on ${MODULE_LABELS[access.shows]}` : '') +
    (access.admin ? ', in an admin group' : '');
  const right = access.orRight ? `${access.right} or ${access.orRight}` : access.right;
  return `Needs the ${right} right on ${MODULE_LABELS[access.module]}${group}.`;
}

export function schemaOf(route: Route): FastifySchema {
  const { params, query, body, response, access, creates } = route;
  const content = response === 'events' ? EVENTS : BYTES;
  const words = `${route.method.toLowerCase()} ${route.path.replace(/:/g, 'by ')}`;
  return {
    operationId: words.replace(/\W+(\w)/g, (_, letter: string) => letter.toUpperCase()),
    summary: route.summary,
    description: describeAccess(access) + (creates ? ' Accepts an Idempotency-Key header.' : ''),
    tags: [route.path.split('/')[1] ?? ''],
    ...(access === 'public' && { security: [] }),
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body === 'bytes' && {
      consumes: Object.keys(BYTES),
      body: z.any().meta({ type: 'string', format: 'binary' }),
    }),
    ...(body && body !== 'bytes' && { body }),
    response: {
      [creates ? 201 : 200]: typeof response === 'string' ? { content } : response,
      default: { content: { 'application/problem+json': { schema: problem } } },
    },
  };
}

export async function registerOpenApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Dipper', version: VERSION },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
      security: [{ bearer: [] }],
    },
    transform: jsonSchemaTransform,
    transformObject: jsonSchemaTransformObject,
  });
}
