// n-queens.js has a limit of size. It takes the small build of the searches, and leaves out the engine's methods that only
// the lab calls, which a bundler cannot tell from the rest.

import { Visitor } from "vite";
import { at } from "./common.js";

const LAB_METHODS = ["catalogue", "classOf", "collect", "images", "repeat"];
const ENGINE = /one-service$|engine\/remote-run\.js$/;

/** @type {import("vite").Plugin} */
export const forArticle = {
  name: "for-article",
  enforce: "pre",
  resolveId: (id) => (id.endsWith("/search.wasm?bytes") ? `${at("wasm/article.wasm")}?bytes` : null),
  transform(code, id) {
    if (!ENGINE.test(id)) return null;
    let kept = code;
    /** Spaces keep the other nodes in their places. @param {{ key: any, start: number, end: number }} member */
    const blank = ({ key, start, end }) => {
      if (!LAB_METHODS.includes(key.name)) return;
      const after = code[end] === "," ? end + 1 : end;
      kept = kept.slice(0, start).padEnd(after) + kept.slice(after);
    };
    new Visitor({ MethodDefinition: blank, Property: blank }).visit(this.parse(code));
    return { code: kept, map: null };
  },
};
