// Unpacks and starts the program, and gives it the page's services.
import * as audio from "./audio.js";
import { acceptFiles, chooseFiles, download, downloadPicture, folder } from "./files.js";
import * as keys from "./keys.js";
import * as mirror from "./mirror.js";
import { byId, connect, imageOf, tell } from "./program.js";
import * as screen from "./screen.js";
import { Storage } from "./storage.js";
import { fromZ85 } from "./z85.js";

/** The program follows this script in comments, so that the bar moves while they arrive. */
function compile() {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  window.hexapawnPiece = (start, total) => {
    const piece = document.currentScript?.previousSibling;
    const bytes = fromZ85(piece?.nodeValue ?? "").subarray(0, total - start);
    writer.write(bytes);
    piece?.remove();
    byId("progress").setAttribute("value", String((0.9 * (start + bytes.length)) / total));
  };
  // If the file is cut off, the stream then fails.
  document.addEventListener("DOMContentLoaded", () => writer.close());
  return WebAssembly.compileStreaming(
    new Response(readable, { headers: { "Content-Type": "application/wasm" } }),
  );
}

/**
 * Has `changed` called for each file that the program has finished, moved or removed.
 * @param {Files} files
 * @param {(path: string) => void} changed
 */
function watch(files, changed) {
  const { rename, unlink } = files;
  files.rename = (from, to) => {
    rename(from, to);
    changed(to);
  };
  files.unlink = (path) => {
    unlink(path);
    changed("");
  };
}

/** A reload must not follow the link again, over what has been played since. */
function forgetLink() {
  if (location.hash) {
    try {
      history.replaceState(null, "", location.href.split("#")[0]);
    } catch {
      location.hash = "";
    }
  }
}

/** @param {Storage} storage */
function followTheTab(storage) {
  const keepNow = () => {
    tell("hidden");
    return storage.keep();
  };
  document.addEventListener("visibilitychange", () => document.hidden && keepNow());
  addEventListener("beforeunload", (event) => {
    keepNow();
    if (tell("wouldLoseGames")) {
      event.preventDefault();
    }
  });
  addEventListener("hashchange", async () => {
    if (tell("follow", { text: location.hash.slice(1) })) {
      forgetLink();
    } else {
      await keepNow();
      location.reload();
    }
  });
}

async function start() {
  const storage = new Storage();
  const [program] = await Promise.all([compile(), storage.load()]);
  const services = {
    ...audio,
    ...keys,
    ...mirror,
    ...screen,
    chooseFiles,
    downloadPicture,
    address: () => location.href,
    fragment: () => location.hash.slice(1),
    /** @param {string} fragment */
    follow: (fragment) => location.assign(`#${fragment}`),
    isForFingers: () => matchMedia("(pointer: coarse)").matches,
    /** @param {boolean} isExhibit */
    started: (isExhibit) => (isExhibit ? screen.runAsExhibit() : forgetLink()),
    /** @type {(id: number, pixels: Uint32Array<ArrayBuffer>, x: number, y: number, width: number) => void} */
    paint(id, pixels, x, y, width) {
      const canvas = runtime.specialHTMLTargets[`!qtwindow${id}`];
      canvas?.getContext("2d")?.putImageData(imageOf(pixels, width), x, y);
      byId("cover").hidden ||= !window.hexapawnPage.hasFailed;
    },
  };
  const runtime = await hexapawn_entry({
    page: services,
    noInitialRun: true,
    qtContainerElements: [byId("screen")],
    onAbort: window.hexapawnPage.fail,
    /** @type {(imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void) => void} */
    instantiateWasm(imports, use) {
      WebAssembly.instantiate(program, imports).then(use, window.hexapawnPage.fail);
    },
  });

  const files = runtime.FS;
  storage.fill(files);
  acceptFiles(files);
  let keeping = 0;
  watch(files, (path) => {
    if (path.startsWith(`${folder}/`)) {
      queueMicrotask(() => download(files, path));
    }
    clearTimeout(keeping);
    keeping = setTimeout(() => storage.keep());
  });
  runtime.callMain([]);
  connect(runtime.hear);
  tell("storage", { text: storage.state });
  [audio, keys, mirror, screen].forEach((part) => part.listen());
  followTheTab(storage);
}

if (!window.hexapawnPage.isTooOld) {
  start().catch((error) => {
    window.hexapawnPage.fail();
    throw error;
  });
}
