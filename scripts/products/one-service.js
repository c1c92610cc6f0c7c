// The search's service runs in a worker or, where workers are forbidden, on the page. Bundled for each, it would be
// there twice. A classic script has it once, as a function that needs nothing around it, and whose text is the worker.
// The package's modules cannot: their users' compilers may rewrite a function.

import { build } from "vite";
import { at, viteConfig } from "./common.js";

const USES = /worker\/(service\.js|main\.js\?worker&inline)$/;
const ID = "\0one-service";

/** @type {(pattern: RegExp, code: () => string | Promise<string>) => import("vite").Plugin} */
const standIn = (pattern, code) => ({
  name: "one-service",
  enforce: "pre",
  resolveId: (id) => (pattern.test(id) ? ID : null),
  load: (id) => (id === ID ? code() : null),
});

async function bundled() {
  const entry = ["web/workers/serve.js", "web/engine/worker/service.js"]
    .map((path) => `export * from ${JSON.stringify(at(path))};`)
    .join("");
  const result = await build(
    viteConfig({
      plugins: [standIn(/^entry$/, () => entry)],
      build: {
        write: false,
        minify: false,
        modulePreload: false,
        rolldownOptions: {
          input: "entry",
          preserveEntrySignatures: "strict",
          output: { format: "iife", topLevelVar: false, name: "parts" },
        },
      },
    }),
  );
  return /** @type {import("vite").Rolldown.RolldownOutput} */ (result).output[0].code;
}

export const oneService = standIn(
  USES,
  async () => `function sealed() { ${await bundled()}; return parts; }
    export const createService = (sliceMs) => sealed().createService(sliceMs);
    let url;
    export default class {
      constructor() {
        const code = \`const parts = (\${sealed})(); parts.serve(parts.createService());\`;
        return new Worker((url ??= URL.createObjectURL(new Blob([code], { type: "text/javascript" }))));
      }
    }`,
);
