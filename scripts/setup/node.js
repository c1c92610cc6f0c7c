// Ends the program unless Node is in the range that package.json states. It runs before any package is installed, and
// under any Node that might be tried.

import { readFileSync } from "node:fs";

const range = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).engines.node;
const version = process.versions.node;

/** @param {string} alternative `^1.2.0` or `>=1.2.0` */
function admits(alternative) {
  const [major, minor] = version.split(".").map(Number);
  const [firstMajor, firstMinor] = alternative.replace(/^\D+/, "").split(".").map(Number);
  return major === firstMajor ? minor >= firstMinor : major > firstMajor && alternative.startsWith(">=");
}

if (!range.split(" || ").some(admits)) {
  console.error(`N-Queens Lab needs Node ${range}, and this is ${version}.`);
  console.error("Install the current LTS release from https://nodejs.org, and run the same command again.");
  process.exit(1);
}
