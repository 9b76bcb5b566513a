// Decides which keys are the program's and which the browser's, and carries the clipboard.
import { isField, takeFocus } from "./mirror.js";
import { byId, tell } from "./program.js";
import { qtWindow } from "./screen.js";

const editingKeys = /^(a|Arrow.*|Home|End|Backspace|Delete)$/;

/** @param {KeyboardEvent} event */
function isForTheProgram(event) {
  const { key, target } = event;
  if (event.isComposing || event.altKey || /^(F(?!2$)\d+|Dead|Process|Unidentified|Browser.*)$/.test(key)) {
    return false;
  }
  if (event.ctrlKey || event.metaKey) {
    return /^[zy]$/i.test(key) || (isField(target) && editingKeys.test(key));
  }
  // A field takes letters itself, and tells the program of its new text.
  return !isField(target) || [...key].length > 1;
}

let isLeaving = false;

/** @param {KeyboardEvent} event */
function passOn(event) {
  if (!event.isTrusted) {
    return;
  }
  event.stopPropagation();
  if (!isForTheProgram(event)) {
    return;
  }
  if (event.key === "Tab" && event.type === "keydown" && tell("tabLeaves", { isBack: event.shiftKey })) {
    // The browser then goes on from the page's edge.
    isLeaving = true;
    byId(event.shiftKey ? "first" : "last").focus();
    isLeaving = false;
    return;
  }
  const copy = new KeyboardEvent(event.type, event);
  qtWindow()?.dispatchEvent(copy);
  if (copy.defaultPrevented || event.key === "Tab" || isField(event.target)) {
    event.preventDefault();
  }
  tell("input");
}

/**
 * By the older way, which also works in a frame and without HTTPS.
 * @param {string} text
 */
export function copy(text) {
  const source = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  byId("live").after(source);
  source.select();
  document.execCommand("copy");
  source.remove();
  takeFocus();
}

export async function readClipboard() {
  tell("clipboardRead", { text: (await navigator.clipboard?.readText().catch(() => "")) ?? "" });
}

export function listen() {
  addEventListener("keydown", passOn, true);
  addEventListener("keyup", passOn, true);
  // Qt must see none of these: a field's element holds the selection, and the browser copies that.
  for (const type of ["copy", "cut"]) {
    addEventListener(type, (event) => event.stopPropagation(), true);
  }
  addEventListener(
    "paste",
    (event) => {
      event.stopPropagation();
      event.preventDefault();
      tell("pasted", { text: event.clipboardData?.getData("text/plain") ?? "" });
    },
    true,
  );
  for (const edge of ["first", "last"]) {
    byId(edge).onfocus = () => {
      if (!isLeaving) {
        tell("tabEnters", { isBack: edge === "last" });
        takeFocus();
      }
    };
  }
}
