#!/usr/bin/env node
// Node ends a program that crashes, or cannot be loaded, with status 1, which a script would take for a verdict. So this
// file needs no package, and loads the rest only when it is ready for that.

import { say } from "../words/english.js";
import { BAD_USAGE } from "./command.js";
import { manifest } from "./manifest.js";
import { remark } from "./output.js";

process.on("uncaughtException", (/** @type {any} */ error) => {
  const isMissing = error?.code === "ERR_MODULE_NOT_FOUND";
  const node = { range: manifest().engines.node, version: process.versions.node };
  remark(
    `nqueens: ${isMissing ? say("command.uninstalled", error) : say("command.crashed", { ...node, cause: error?.stack ?? error })}`,
  );
  process.exit(BAD_USAGE);
});

const { dispatch } = await import("./dispatch.js");
process.exitCode = await dispatch(process.argv.slice(2));
