// Where the page is scrolled to when the gallery has changed.

/** @param {Element} element */
const topOf = (element) => element.getBoundingClientRect().top;

/** A new page is read from its first card. The pager, which has stuck to the top of the screen, stays there. @param {ParentNode} root */
export function showFirstCard(root) {
  const pages = root.querySelector(".pages");
  if (pages && topOf(pages) < 0) pages.scrollIntoView();
}

/**
 * Call it before a card's class opens or closes, and what it gives afterwards. The card keeps its place on the
 * screen though another class closes above it, and then gives way as far as its own class needs.
 * @param {Element} card
 */
export function keepInSight(card) {
  const before = topOf(card);
  return () => {
    if (!card.isConnected) return;
    card.ownerDocument.defaultView?.scrollBy(0, topOf(card) - before);
    for (const part of [card.parentElement?.querySelector(".class"), card])
      part?.scrollIntoView({ block: "nearest" });
  };
}
