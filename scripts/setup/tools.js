// The programs that building and testing need, where to find them, and how to get them.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

/**
 * @typedef {object} Tool
 * @property {string[]} names on the PATH, or whole paths
 * @property {string} apt Debian's packages
 * @property {string} [brew] Homebrew's, where it has one
 * @property {string} [setting] an environment variable that names the program
 */

/** @type {Record<string, Tool>} */
const TOOLS = {
  chromium: {
    names: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ],
    apt: "chromium",
    brew: "google-chrome",
    setting: "CHROMIUM_PATH",
  },
  firefox: {
    names: ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    apt: "firefox-esr",
    brew: "firefox",
    setting: "FIREFOX_PATH",
  },
  webkit: {
    names: ["x86_64", "aarch64"].map((cpu) => `/usr/lib/${cpu}-linux-gnu/webkit2gtk-4.1/MiniBrowser`),
    apt: "webkit2gtk-driver",
    setting: "WEBKIT_PATH",
  },
  "webkit-driver": { names: ["WebKitWebDriver"], apt: "webkit2gtk-driver dbus-x11" },
  xvfb: { names: ["xvfb-run"], apt: "xvfb xauth" },
  cc: { names: ["cc"], apt: "gcc libc6-dev", brew: "gcc" },
  python: { names: ["python3"], apt: "python3", brew: "python" },
  numpy: { names: ["/usr/lib/python3/dist-packages/numpy"], apt: "python3-numpy" },
  flake8: { names: ["flake8"], apt: "flake8", brew: "flake8" },
  mypy: { names: ["mypy"], apt: "mypy", brew: "mypy" },
  git: { names: ["git"], apt: "git", brew: "git" },
  parallel: { names: ["parallel"], apt: "parallel", brew: "parallel" },
  cadical: { names: ["cadical"], apt: "cadical", brew: "cadical" },
  emcc: { names: ["emcc"], apt: "emscripten", brew: "emscripten" },
  "clang-format": { names: ["clang-format"], apt: "clang-format", brew: "clang-format" },
  "clang-tidy": { names: ["clang-tidy"], apt: "clang-tidy", brew: "llvm" },
};

/** @param {string[]} names */
function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => resolve(folder, name)));
  return paths.flatMap((path) => [path, `${path}.exe`]).find(existsSync);
}

/** @param {string} name */
function locate(name) {
  const { names, setting } = TOOLS[name];
  return (setting && process.env[setting]) || onPath(names);
}

/** @param {string} name */
export function pathOf(name) {
  const path = locate(name);
  if (!path) throw new Error(`${name} is missing. Run: node scripts/setup.js ${name}`);
  return path;
}

/** How to run apt-get without being asked for a password, if there is a way. */
function aptCommand() {
  if (!onPath(["apt-get"])) return undefined;
  const apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"];
  if (process.getuid?.() === 0) return apt;
  return spawnSync("sudo", ["-n", "true"]).status === 0 ? ["sudo", "-n", ...apt] : undefined;
}

/** @param {string[]} packages @returns {boolean} whether it could be done */
function installWithApt(packages) {
  const [command, ...args] = aptCommand() ?? [];
  if (!command) return false;
  console.log(`Installing with apt: ${packages.join(" ")}`);
  /** @param {string[]} action */
  const apt = (...action) =>
    spawnSync(command, [...args, "-qq", "-y", ...action], { stdio: ["ignore", "ignore", "inherit"] });
  apt("update");
  return apt("install", ...packages).status === 0;
}

/** Installs those that are missing, or ends the program with the one command that would. @param {string[]} names */
export function ensureTools(names) {
  const missing = names.filter((name) => !locate(name)).map((name) => ({ name, ...TOOLS[name] }));
  const packages = missing.flatMap(({ apt }) => apt.split(" "));
  if (missing.length === 0 || installWithApt(packages)) return;
  const advice =
    process.platform === "darwin"
      ? `brew install ${missing.flatMap(({ brew }) => brew ?? []).join(" ")}`
      : `sudo apt-get install ${packages.join(" ")}`;
  console.error(
    `Missing: ${missing.map(({ name }) => name).join(", ")}. Install with this, or your system's equivalent:`,
  );
  console.error(`\n  ${advice}\n`);
  for (const { name, setting, brew } of missing) {
    if (setting) console.error(`If ${name} is installed elsewhere, set ${setting}.`);
    if (!brew)
      console.error(`${name} is for Linux alone. Elsewhere, node scripts/test.js runs the other tests.`);
  }
  process.exit(1);
}
