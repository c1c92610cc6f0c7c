// A worker that can reach neither the site's storage nor the network, since a program may come by link.
//
// Its frame has no origin, and so no storage, and a policy that lets nothing be fetched. The worker is
// made from a data: address, and so inherits both. Removing the frame ends it, whatever it is doing.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";

const STARTER = `onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  window.worker = new Worker("data:text/javascript," + encodeURIComponent(data), { type: "module" });
  worker.onerror = () => parent.postMessage("failed", "*");
  worker.postMessage(null, [...ports]);
};`;

/** @param {string} tag @param {object} properties */
const markup = (tag, properties) => Object.assign(document.createElement(tag), properties).outerHTML;

/**
 * The worker's first message brings it the other end of the port.
 * @param {string} script a module's text
 */
export function startSandbox(script) {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc =
    markup("meta", { httpEquiv: "Content-Security-Policy", content: POLICY }) +
    markup("script", { text: STARTER });
  const { port1: port, port2 } = new MessageChannel();
  frame.onload = () => frame.contentWindow?.postMessage(script, "*", [port2]);
  const open = new AbortController();
  /** The frame itself speaks only to say that the worker has failed. */
  const failed = new Promise((resolve) =>
    addEventListener("message", ({ source }) => source === frame.contentWindow && resolve(undefined), {
      signal: open.signal,
    }),
  );
  document.body.append(frame);
  return {
    port,
    failed,
    close() {
      open.abort();
      port.close();
      frame.remove();
    },
  };
}
