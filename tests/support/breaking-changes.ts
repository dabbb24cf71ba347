/** Compares two OpenAPI documents, and says what would break a program written for the older. */

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

/** A schema as its plain alternatives, each with one type. */
function formsOf(schema, document) {
  if (schema.$ref)
    return formsOf(document.components.schemas[schema.$ref.split('/').pop()], document);
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.flatMap((choice) => formsOf(choice, document));
  const values = 'const' in schema ? [schema.const] : schema.enum;
  return [schema.type].flat().map((type) => ({ ...schema, type, values }));
}

const holds = (wide, narrow) =>
  wide.type === undefined ||
  wide.type === narrow.type ||
  (wide.type === 'number' && narrow.type === 'integer');

function comparer(documents, isRequest) {
  function inputFaults(was, is, at) {
    const tighter = [
      ...LOWER_BOUNDS.filter((key) => is[key] > (was[key] ?? -Infinity)),
      ...UPPER_BOUNDS.filter((key) => is[key] < (was[key] ?? Infinity)),
      ...['pattern', 'format'].filter((key) => is[key] && is[key] !== was[key]),
    ];
    const needed = (is.required ?? []).filter((key) => !was.required?.includes(key));
    return [
      ...tighter.map((key) => `${at} has another ${key}`),
      ...needed.map((key) => `${at}.${key} is now needed`),
      ...(is.values && !was.values ? [`${at} now takes only some values`] : []),
    ];
  }

  function formFaults(was, is, at) {
    const unsure = (was.required ?? []).filter((key) => !is.required?.includes(key));
    const lost = (was.values ?? []).filter((value) => is.values && !is.values.includes(value));
    const inner = ['items', 'additionalProperties'].filter(
      (key) => typeof was[key] === 'object' && typeof is[key] === 'object',
    );
    return [
      ...(isRequest ? inputFaults(was, is, at) : unsure.map((key) => `${at}.${key} may be absent`)),
      ...lost.map((value) => `${at} lost the value ${value}`),
      ...Object.entries(was.properties ?? {}).flatMap(([key, schema]) =>
        is.properties?.[key]
          ? compare(schema, is.properties[key], `${at}.${key}`)
          : `${at}.${key} is gone`,
      ),
      ...inner.flatMap((key) => compare(was[key], is[key], `${at}[]`)),
    ];
  }

  /** Whatever could be sent must still be taken, and whatever can come must have been expected. */
  function compare(before, after, at) {
    const [old, fresh] = [formsOf(before, documents[0]), formsOf(after, documents[1])];
    const [given, taken] = isRequest ? [old, fresh] : [fresh, old];
    const changed =
      isRequest &&
      'default' in before &&
      JSON.stringify(before.default) !== JSON.stringify(after.default);
    return given
      .flatMap((form) => {
        const attempts = taken
          .filter((other) => holds(other, form))
          .map((other) => (isRequest ? formFaults(form, other, at) : formFaults(other, form, at)));
        const [best = [`${at} ${isRequest ? 'may no longer' : 'may now'} be ${form.type}`]] =
          attempts.sort((a, b) => a.length - b.length);
        return best;
      })
      .concat(changed ? [`${at} has another default`] : []);
  }
  return compare;
}

const asObject = (parameters = []) => ({
  type: 'object',
  properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  required: parameters.filter(({ required }) => required).map(({ name }) => name),
});

function operationFaults(was, is, documents) {
  const [request, response] = [comparer(documents, true), comparer(documents, false)];
  const contentFaults = (compare, before, after, at) =>
    Object.entries(before?.content ?? {}).flatMap(([type, { schema }]) =>
      after?.content?.[type]
        ? compare(schema, after.content[type].schema, at)
        : `${at} is not ${type}`,
    );
  return [
    ...(was.security && !is.security ? ['now needs a sign-in'] : []),
    ...(!was.requestBody && is.requestBody ? ['now needs a body'] : []),
    ...request(asObject(was.parameters), asObject(is.parameters), 'parameters'),
    ...contentFaults(request, was.requestBody, is.requestBody, 'body'),
    ...Object.entries(was.responses).flatMap(([status, answer]) =>
      contentFaults(response, answer, is.responses[status], status),
    ),
  ];
}

export const breakingChanges = (before, after) =>
  Object.entries(before.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, was]) => {
      const is = after.paths[path]?.[method];
      const faults = is ? operationFaults(was, is, [before, after]) : ['is gone'];
      return faults.map((fault) => `${method.toUpperCase()} ${path}: ${fault}`);
    }),
  );
