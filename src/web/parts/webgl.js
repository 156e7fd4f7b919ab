// Whether the browser can show 3D. The views that need it are loaded only when they are opened.

/** @type {boolean | undefined} */
let available;

export function hasWebGl() {
  if (available === undefined) {
    const context = document.createElement('canvas').getContext('webgl2');
    context?.getExtension('WEBGL_lose_context')?.loseContext();
    available = Boolean(context);
  }
  return available;
}
