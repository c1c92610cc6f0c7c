import { readFileSync } from "node:fs";

/** @returns {{ version: string, engines: { node: string } }} */
export const manifest = () =>
  JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
