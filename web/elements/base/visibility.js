export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Tells whether an element can be seen: on screen, in a tab that is showing.
 * @param {Element} element @param {(isVisible: boolean) => void} onChange
 * @returns {() => void} ends the watching
 */
export function watchVisibility(element, onChange) {
  // Not this script's own, if the element was moved to another window.
  const { ownerDocument: document } = element;
  let isOnScreen = false;
  const report = () => onChange(isOnScreen && !document.hidden);
  const observer = new (document.defaultView ?? window).IntersectionObserver((entries) => {
    isOnScreen = entries[entries.length - 1].isIntersecting;
    report();
  });
  observer.observe(element);
  document.addEventListener("visibilitychange", report);
  return () => {
    observer.disconnect();
    document.removeEventListener("visibilitychange", report);
  };
}
