import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { ZodError } from 'zod';
import type { Problem } from '../../contract/core/problem';
import { InputError } from '../../domain/input-error';
import { PROBLEMS, Refusal } from '../records/refusal';
import { asOutage } from './outages';

function fromValidation(issues: { instancePath: string; message?: string }[]): Refusal {
  const errors = new Map<string, string>();
  for (const { instancePath, message = 'Invalid value' } of issues) {
    // A fault deep inside a list or a shape is shown on the field that holds it.
    const field = instancePath
      .slice(1)
      .replace(/\/(coordinates|type|\d+)(\/.*)?$/, '')
      .replaceAll('/', '.');
    if (!errors.has(field)) errors.set(field, message);
  }
  const parts = [...errors].map(([field, message]) => (field ? `${field}: ${message}` : message));
  return new Refusal('invalid', parts.slice(0, 5).join('; '), {
    errors: Object.fromEntries(errors),
  });
}

/** A record that the server makes from a valid call, such as a block around a positive, has limits too. */
function fromDerived({ issues: [issue] }: ZodError): Refusal {
  const fault = `${issue?.path.join('.')}: ${issue?.message}`;
  return new Refusal('unusable', `A record that follows from this cannot be made (${fault}).`);
}

function asRefusal(error: Error, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof InputError) return new Refusal('unusable', error.message, error.remedy);
  if (hasZodFastifySchemaValidationErrors(error)) return fromValidation(error.validation);
  if (error instanceof ZodError) return fromDerived(error);
  const { statusCode = 500 } = error as Partial<FastifyError>;
  if (statusCode === 413) {
    const kilobytes = request.routeOptions.bodyLimit / 1024;
    const limit = kilobytes < 1024 ? `${kilobytes} kB` : `${kilobytes / 1024} MB`;
    return new Refusal('too-large', `This is larger than the limit of ${limit}.`);
  }
  if (statusCode < 500) return new Refusal('invalid', error.message);
  request.log.error({ err: error }, 'A request failed');
  const unknown = `The server failed. Its log has the cause under ${request.id}.`;
  return asOutage(error) ?? new Refusal('internal', unknown);
}

export function sendProblem(error: Error, request: FastifyRequest, reply: FastifyReply) {
  const { kind, message, extras } = asRefusal(error, request);
  const problem: Problem = {
    type: `urn:dipper:${kind}`,
    ...PROBLEMS[kind],
    detail: message,
    ...extras,
  };
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  return reply.code(problem.status).type('application/problem+json').send(JSON.stringify(problem));
}
