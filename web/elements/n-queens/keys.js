// Slide decks and documentation sites use the arrows, Space and letters as shortcuts of their own.

const NAVIGATION = /^(Arrow\w+|Home|End|Page\w+|Enter| )$/;

/**
 * Acts on a key pressed inside the element, and keeps the keys that we use from the host page.
 * @param {KeyboardEvent} event @param {import("./scene.js").Scene | undefined} scene
 */
export function handleKey(event, scene) {
  const { key, altKey, ctrlKey, metaKey } = event;
  const isTyping = /** @type {Element} */ (event.target).matches("select, input:not([type])");
  const action = isTyping || altKey || event.defaultPrevented ? undefined : scene?.actionFor(event);
  if (action) {
    event.preventDefault();
    action();
  }
  const isPlain = !altKey && !ctrlKey && !metaKey;
  const isOurs = NAVIGATION.test(key) || (isTyping && !["Tab", "Escape"].includes(key));
  if (action || (isPlain && isOurs)) event.stopPropagation();
}
