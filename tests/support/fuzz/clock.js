// Loaded ahead of a fuzzed server, so that a seed meets the same district on any day.
const shift = Date.parse(process.env.DIPPER_FUZZ_NOW) - Date.now();
const now = Date.now.bind(Date);

globalThis.Date = new Proxy(Date, {
  construct: (Real, given, target) =>
    Reflect.construct(Real, given.length > 0 ? given : [now() + shift], target),
  get: (Real, key) => (key === 'now' ? () => now() + shift : Reflect.get(Real, key)),
});
