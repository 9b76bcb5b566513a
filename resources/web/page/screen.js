// Makes Qt's windows behave as a page: their look, pointers, and the whole screen.
import { fieldAt, takeFocus } from "./mirror.js";
import { byId, tell } from "./program.js";

const style = `
  .qt-screen div { touch-action: pinch-zoom; }
  .qt-window-a11y-container, .title-bar > .image-button:first-child { display: none !important; }
  .qt-window { background: var(--window); }
  .qt-window.blocked { filter: brightness(0.72); }
  .qt-window.has-border { --border-width: 0px; border-radius: 12px; background: var(--bar); }
  .qt-window.has-border > .qt-window-contents { border-radius: 0 0 12px 12px; }
  .qt-window.maximized, .qt-window.maximized > .qt-window-contents { border-radius: 0; }
  .qt-window .title-bar { box-sizing: border-box; height: 40px; padding: 0 0 0 18px; color: var(--text); opacity: 1 !important; }
  .qt-window .title-bar .window-name { font: 600 15px system-ui, sans-serif; text-overflow: ellipsis; }
  .title-bar .action-button:not(:last-child), .title-bar .action-button img { display: none !important; }
  .title-bar .action-button { flex: none; width: 44px; height: 40px; cursor: pointer; }
  .title-bar .action-button::after { content: "×"; font: 24px system-ui, sans-serif; }`;

const shadow = () => byId("screen").firstElementChild?.shadowRoot;

/** Any will do for keys, which go to whatever has the focus. */
export const qtWindow = () => shadow()?.querySelector(".qt-window");

/** Call as soon as Qt has made its screen. */
export function dress() {
  const root = shadow();
  if (!root) {
    return;
  }
  root.append(Object.assign(document.createElement("style"), { textContent: style }));
  // The mirror has the focus and the text, and a long touch must not start to drag the page.
  document.querySelector("body > input")?.remove();
  new MutationObserver(() => {
    for (const element of root.querySelectorAll("[contenteditable], [draggable]")) {
      element.removeAttribute("contenteditable");
      element.removeAttribute("draggable");
    }
  }).observe(root, { childList: true, subtree: true });
}

/** @param {string} json */
export function show(json) {
  /** @type {{ title: string, language: string, colors: Record<string, string> }} */
  const { title, language, colors } = JSON.parse(json);
  document.title = title;
  document.documentElement.lang = language;
  for (const [name, color] of Object.entries(colors)) {
    document.documentElement.style.setProperty(`--${name}`, color);
  }
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colors.bar);
}

/**
 * Where a browser refuses, the text grows all the same.
 * @param {boolean} isOn
 */
export function setFullScreen(isOn) {
  if (isOn !== Boolean(document.fullscreenElement)) {
    const change = isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen();
    change?.catch(() => undefined);
  }
}

export function runAsExhibit() {
  const keepLit = () => navigator.wakeLock?.request("screen").catch(() => undefined);
  keepLit();
  document.addEventListener("visibilitychange", keepLit);
  addEventListener("pointerup", () => setFullScreen(true), true);
}

/** @param {PointerEvent} event */
function watchPointer(event) {
  if (!event.isTrusted) {
    return;
  }
  if (event.pointerType === "touch" && !event.isPrimary) {
    event.stopPropagation(); // A second finger zooms.
  } else if (event.type === "pointercancel") {
    // Qt would hold the finger down for ever, so it is lifted where nothing is.
    event.stopPropagation();
    const { pointerId, pointerType } = event;
    event.composedPath()[0].dispatchEvent(
      new PointerEvent("pointerup", { pointerId, pointerType, clientX: -1, clientY: -1, bubbles: true }),
    );
  } else if (event.type === "pointerup") {
    // An iPad shows its keyboard only for a field that gets the focus during a touch.
    takeFocus(fieldAt(event.clientX, event.clientY));
    setTimeout(() => tell("input"));
  }
}

export function listen() {
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, watchPointer, true);
  }
  // These would take the focus from the mirror.
  byId("screen").addEventListener("mousedown", (event) => event.preventDefault(), true);
  addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), true);
  document.addEventListener("fullscreenchange", () =>
    tell("fullScreen", { isOn: Boolean(document.fullscreenElement) }),
  );
}
