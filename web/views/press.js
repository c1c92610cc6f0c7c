// Nothing is redrawn while a button is held down. The press itself may end the typing in a field, and
// the new value would move the button from under the finger before it became a click.

const PRESSABLE = "button, a, summary, .check, .button";
/** In case the release is never heard of. */
const LONGEST_PRESS_MS = 3000;

/** @type {Set<() => void> | undefined} */
let owed;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let cameFromField = false;

/** @param {DocumentOrShadowRoot} root @returns {HTMLElement | null | undefined} */
const fieldInFocus = ({ activeElement: focused }) =>
  focused?.shadowRoot ? fieldInFocus(focused.shadowRoot) : focused?.closest(".field input");

/** @param {number} ms */
function endPressAfter(ms) {
  clearTimeout(timer);
  timer = setTimeout(endPress, ms);
}

/** The click comes in the same task as the release. */
const onRelease = () => endPressAfter(0);

/** A touch is followed by a press of the mouse, so it hears of both. @param {MouseEvent} event */
export function beginPress(event) {
  const isOnButton = event.composedPath().some((node) => /** @type {Element} */ (node).matches?.(PRESSABLE));
  if (event.button !== 0 || !isOnButton) return;
  cameFromField = Boolean(event.view && fieldInFocus(event.view.document));
  owed ??= new Set();
  endPressAfter(LONGEST_PRESS_MS);
  for (const type of ["pointerup", "mouseup", "pointercancel"])
    event.view?.addEventListener(type, onRelease, { capture: true, once: true });
}

/** Draws what has waited. */
export function endPress() {
  const paints = owed ?? [];
  owed = undefined;
  for (const paint of paints) paint();
}

/** @param {() => void} paint */
export const afterPress = (paint) => (owed ? owed.add(paint) : paint());

/** On an iPhone a tap on a button leaves the focus in the field, which then has not told of its change. @param {Document} page */
export const endTyping = (page) => fieldInFocus(page)?.blur();

/** The second click of a double click, unless something was typed between the two. @param {MouseEvent} click */
export const isRepeat = ({ detail }) => detail > 1 && !cameFromField;
