// three.js, set up once for every 3D view.
import { h } from '../app/dom.js';
import { Mesh, NeutralToneMapping, WebGLRenderer } from '../lib/three.js';
import { pixelRatio } from './picture.js';

/**
 * A transparent canvas that lives until the signal.
 * @param {string} label
 * @param {AbortSignal} signal
 * @param {import('three').WebGLRendererParameters} [options]
 */
export function makeRenderer(label, signal, options) {
  const canvas = h('canvas', { class: 'window', tabindex: 0, role: 'application', 'aria-label': label });
  const renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true, ...options });
  renderer.toneMapping = NeutralToneMapping;
  // A browser allows only a few contexts at once, and would otherwise keep this one until it collects garbage.
  signal.addEventListener('abort', () => {
    renderer.dispose();
    renderer.forceContextLoss();
  });

  /**
   * @param {import('three').Scene} scene
   * @param {import('three').PerspectiveCamera} camera
   */
  function render(scene, camera) {
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(side * pixelRatio(), 1));
    if (width !== canvas.width || height !== canvas.height) renderer.setSize(width, height, false);
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
    if (!signal.aborted) renderer.render(scene, camera);
  }
  return { canvas, renderer, render };
}

/**
 * The meshes of a loaded glTF, all of which have one standard material.
 * @param {import('three').Object3D} root
 */
export function meshesOf(root) {
  /** @type {import('three').Mesh<import('three').BufferGeometry, import('three').MeshStandardMaterial>[]} */
  const meshes = [];
  root.traverse((node) => node instanceof Mesh && meshes.push(node));
  return meshes;
}

/**
 * A model's windows and lamps are in its emissive texture, which is switched off by day.
 * @param {import('three').MeshStandardMaterial} material
 * @param {boolean} on
 */
export function lightWindows(material, on) {
  if (material.emissiveMap) material.emissive.setScalar(Number(on));
}
