import { html } from "lit-html";
import { lead } from "../page.js";
import { CountPanel } from "./count-panel.js";
import { HugePanel } from "./huge-panel.js";

/** @type {import("../page.js").View} */
export default function scale(page) {
  const count = page.bind(new CountPanel(), "count");
  const huge = page.bind(new HugePanel(), "huge", { keys: { n: "size" } });
  return () => html`${lead(page, "scale")}${count}${huge}`;
}
