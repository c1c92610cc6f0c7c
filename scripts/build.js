// Writes dist/ from the committed WebAssembly. It needs Node alone: node scripts/build.js [--no-compiler]

import { rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { at } from "./products/common.js";
import { buildLanguages, sharedKeys } from "./products/languages.js";
import { buildModules, buildTypes } from "./products/package.js";
import { buildScript } from "./products/script.js";
import { buildOneFile, buildSite } from "./products/site.js";
import { copyGrammars } from "./setup/grammars.js";

const { values } = parseArgs({ options: { "no-compiler": { type: "boolean" } } });

copyGrammars();
rmSync(at("dist"), { recursive: true, force: true });
await buildScript("web/elements/n-queens/index.js", "dist", "n-queens.js");
await buildScript("web/elements/figures.js", "dist", "n-queens-figures.js", [sharedKeys]);
const languages = buildLanguages();
await buildOneFile();
await buildSite(languages, !values["no-compiler"]);
await buildModules();
buildTypes();
// On standard error, so that `npm pack --json` stays JSON.
console.error("Built dist/");
