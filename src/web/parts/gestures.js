// Drags, taps, pinches and the wheel.

/** A press that moves no farther than this is a tap. */
const TAP_PX = 8;

/**
 * Reports a drag as its distance so far. A second finger ends it.
 * @param {HTMLElement} element
 * @param {() => (right: number, down: number) => unknown} onstart
 * @param {(event: PointerEvent) => unknown} [ontap]
 */
export function draggable(element, onstart, ontap) {
  const end = () => (element.onpointermove = element.onpointerup = null);
  element.classList.add('draggable');
  element.addEventListener('pointerdown', (start) => {
    if (!start.isPrimary || start.button !== 0) return end();
    const onmove = onstart();
    let dragged = false;
    element.setPointerCapture(start.pointerId);
    element.onpointermove = (event) => {
      const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
      dragged ||= Math.hypot(right, down) > TAP_PX;
      if (dragged) onmove(right, down);
    };
    element.onpointerup = (event) => void (dragged || ontap?.(event));
  });
  element.addEventListener('lostpointercapture', end);
}

/**
 * Reports each turn of the wheel, and each move of two fingers, as how much larger things should look.
 * @param {HTMLElement} element
 * @param {number} perWheelPixel The natural logarithm of that factor.
 * @param {(factor: number, clockwise: number) => unknown} onzoom Fingers also twist, by so many degrees.
 */
export function zoomable(element, perWheelPixel, onzoom) {
  element.addEventListener('wheel', (event) => {
    event.preventDefault();
    onzoom(Math.exp(-event.deltaY * perWheelPixel), 0);
  });
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  function spread() {
    const [first, second] = fingers.values();
    const [right, down] = [second.clientX - first.clientX, second.clientY - first.clientY];
    return { length: Math.max(Math.hypot(right, down), 1), degrees: (Math.atan2(down, right) * 180) / Math.PI };
  }
  element.addEventListener('pointerdown', (event) => fingers.set(event.pointerId, event));
  element.addEventListener('pointermove', (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = fingers.size === 2 && spread();
    fingers.set(event.pointerId, event);
    if (before) onzoom(spread().length / before.length, spread().degrees - before.degrees);
  });
  element.addEventListener('pointerleave', (event) => fingers.delete(event.pointerId));
}
