import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { build } from "vite";
import { at, viteConfig } from "./common.js";

/**
 * The modules that a browser's bundler gets, with workers and WebAssembly inside, so that it needs no
 * configuration. Node runs the library's source instead. lit-html stays outside, because its build
 * for Node is the one that imports without a DOM.
 */
export const buildModules = () =>
  build(
    viteConfig({
      build: {
        outDir: at("dist/modules"),
        lib: {
          entry: {
            index: at("web/index.js"),
            element: at("web/elements/n-queens/index.js"),
            figures: at("web/elements/figures.js"),
          },
          formats: ["es"],
        },
        rolldownOptions: { external: [/^lit-html/] },
      },
    }),
  );

export function buildTypes() {
  const tsc = at("node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--project", at("scripts/products/tsconfig.json")], {
    stdio: "inherit",
  });
  // tsc writes nothing for a file that is a declaration already.
  cpSync(at("web/elements/types"), at("dist/types/web/elements/types"), { recursive: true });
}
