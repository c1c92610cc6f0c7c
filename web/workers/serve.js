import { parent } from "#thread";

/** A worker's end of a link. The buffers in a result's `transfer` are handed over, not copied. @param {import("./link.js").Service} service */
export function serve(service) {
  parent().onmessage = async ({ data: { id, name, args } }) => {
    try {
      const value = await service[name](...args);
      parent().postMessage({ id, value }, { transfer: value?.transfer });
    } catch (/** @type {any} */ error) {
      // Cloning an error would drop its code and values.
      parent().postMessage({ id, error: { ...error, name: error.name, message: error.message } });
    }
  };
}
