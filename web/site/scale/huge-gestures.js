// Turns the wheel, drags, pinches and taps on a square element into zooms, pans and picks.

/** @import { Point } from "./huge-viewport.js" */

/** `zoom` says whether there was room to. @typedef {{ zoom(factor: number, at: Point): boolean, pan(by: Point): void, pick(at: Point): void }} Gestures */

/** By a wheel event's `deltaMode`: pixels, lines and pages. */
const WHEEL_UNITS = [1, 33, 300];
const WHEEL_PIXELS_TO_DOUBLE = 100;
/** A press that strays further than this part of the width is a drag. */
const TAP_SLACK = 0.015;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {HTMLElement} element @param {Gestures} gestures */
export function listenForGestures(element, { zoom, pan, pick }) {
  /** Where each pressed pointer was last seen. @type {Map<number, Point>} */
  const pressed = new Map();
  let travelled = 0;

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    const factor = 2 ** ((-event.deltaY * WHEEL_UNITS[event.deltaMode]) / WHEEL_PIXELS_TO_DOUBLE);
    // Over the whole board, scrolling down goes on down the page.
    if (zoom(factor, pointOf(event)) || factor > 1) event.preventDefault();
  }
  element.addEventListener("wheel", onWheel, { passive: false });

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    travelled = pressed.size === 0 ? 0 : Infinity;
    pressed.set(event.pointerId, pointOf(event));
  });

  element.addEventListener("pointermove", (event) => {
    const from = pressed.get(event.pointerId);
    if (!from) return;
    const to = pointOf(event);
    pressed.set(event.pointerId, to);
    travelled += distance(from, to);
    pan({ x: (from.x - to.x) / pressed.size, y: (from.y - to.y) / pressed.size });
    const other = [...pressed.values()].find((point) => point !== to);
    if (!other || distance(from, other) === 0) return;
    zoom(distance(to, other) / distance(from, other), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  });

  element.addEventListener("pointerup", (event) => {
    if (pressed.delete(event.pointerId) && travelled < TAP_SLACK) pick(pointOf(event));
  });
  element.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
}
