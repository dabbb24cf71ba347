// Runs in Dipper's page before the app does, and times its drawing from outside: every WebGL draw
// call passes through here. Crowds of points are the only things that are drawn in instances.
let lastDraw = 0;
let instances = 0;
let onChange;

const { prototype } = WebGL2RenderingContext;
const { drawElements, drawArraysInstanced } = prototype;

prototype.drawElements = function (...given) {
  lastDraw = performance.now();
  return drawElements.apply(this, given);
};

prototype.drawArraysInstanced = function (mode, first, count, instanceCount) {
  lastDraw = performance.now();
  drawArraysInstanced.call(this, mode, first, count, instanceCount);
  const waiting = instanceCount > 0 && instanceCount !== instances && onChange;
  instances = instanceCount;
  if (!waiting) return;
  onChange = undefined;
  this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
  requestAnimationFrame(() => waiting(performance.now()));
};

window.drawProbe = {
  quietFor: () => (lastDraw ? performance.now() - lastDraw : 0),
  /** Resolves, with the time, once a frame that holds a different crowd has left the graphics card. */
  nextCrowd: () =>
    new Promise((resolve, reject) => {
      onChange = resolve;
      setTimeout(() => reject(new Error('The sites were not drawn.')), 60_000);
    }),
};
