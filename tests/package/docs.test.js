// The links between the pages of the docs, and from them into the source.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const root = new URL("../../", import.meta.url);
const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(new URL("docs/", root)).map((name) => `docs/${name}`),
];

/** A page without its code blocks. */
const proseOf = (url) => readFileSync(url, "utf8").replace(/^(`{3,}).*?^\1$/gms, "");

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (url) =>
  Array.from(
    proseOf(url).matchAll(/^#+ (.*)/gm),
    ([, heading]) =>
      `#${heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-")}`,
  );

test("every relative link in the docs leads to a file, and to a heading if it names one", () => {
  const links = pages
    .filter((page) => page.endsWith(".md"))
    .flatMap((page) => {
      const base = new URL(page, root);
      const found = proseOf(base).matchAll(/\]\(([^)\s]+)\)/g);
      return Array.from(found, ([, target]) => ({ name: `${page}: ${target}`, url: new URL(target, base) }));
    })
    .filter(({ url }) => url.protocol === "file:");
  assert.ok(links.length > 0);
  const broken = links.filter(
    ({ url }) => !existsSync(url) || (url.hash && !anchorsOf(url).includes(url.hash)),
  );
  assert.deepEqual(
    broken.map(({ name }) => name),
    [],
  );
});
