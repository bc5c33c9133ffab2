// vite.config.ts bundles this in place of libraries that are imported but never used. Any use of one fails loudly.
const leftOut = new Proxy(Object, {
  get: fail,
  apply: fail,
  construct: fail,
});

/** @returns {never} */
function fail() {
  throw new Error('This library is left out of the bundle: see UNUSED_LIBRARIES in vite.config.ts');
}

export { leftOut as Ajv2020, leftOut as default };
