import { control, expectText, find, press } from "./page.js";

/** Pastes a program over the one in the editor. */
export async function pasteProgram(page, text) {
  await (await find(page, ".cm-content")).focus();
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.evaluate((program) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", program);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

/** Runs a program, and waits for its verdict. */
export async function expectVerdict(page, program, verdict) {
  await pasteProgram(page, program);
  await press(page, "Run");
  await expectText(page, ".headline", verdict);
  await control(page, "Run");
}

export const programIn = (page) => page.$eval("lab-editor", (editor) => editor.text);
