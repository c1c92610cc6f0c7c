import { expose, transferHandlers } from "comlink";
import { parent } from "#thread";

/** What a worker's script calls. @param {import("./link.js").Service} service */
export function serve(service) {
  // Comlink passes on only the name, the text and the stack of an error, and ours have a code and values.
  Object.assign(transferHandlers.get("throw") ?? {}, {
    serialize: (/** @type {{ value: Error }} */ { value }) => [
      { isError: true, value: { ...value, name: value.name, message: value.message } },
      [],
    ],
  });
  expose(service, parent());
}
