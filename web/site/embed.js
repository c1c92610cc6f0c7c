// embed.html: the bare element, as its address describes it.

import common from "../words/en/common.js";
import { sayer } from "../words/say.js";
import { checkVersion, settingsIn } from "./address.js";

function show() {
  const settings = settingsIn();
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  try {
    checkVersion(settings);
    main.replaceChildren(Object.assign(document.createElement("n-queens"), { settings }));
  } catch (error) {
    main.textContent = sayer(common)(error);
  }
}

addEventListener("hashchange", show);
show();
