// Slide decks and documentation sites use the arrows, Space and letters as shortcuts of their own.

const NAVIGATION = /^(Arrow\w+|Home|End|Page\w+|Enter| )$/;

/** @param {KeyboardEvent} event */
export const isTyping = ({ target }) => /** @type {Element} */ (target).matches("select, input:not([type])");

/** If it is one that a figure uses. @param {KeyboardEvent} event */
export function keepKeyFromHost(event) {
  const { key, altKey, ctrlKey, metaKey, defaultPrevented } = event;
  const isPlain = !altKey && !ctrlKey && !metaKey;
  const isOurs = NAVIGATION.test(key) || (isTyping(event) && !["Tab", "Escape"].includes(key));
  if (defaultPrevented || (isPlain && isOurs)) event.stopPropagation();
}
