// The program's folder /files: what the user chooses or drops arrives there, and what the program
// writes there is downloaded.
import { byId, imageOf, tell } from "./program.js";

export const folder = "/files";
/** More than the program reads, so that it gives its own message for a file that is too large. */
const tooLarge = 2 ** 26 + 8;

/**
 * @param {string} name
 * @param {Blob} content
 */
function offer(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} pixels
 * @param {number} width
 */
export function downloadPicture(name, pixels, width) {
  const image = imageOf(pixels.slice(), width);
  setTimeout(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height: image.height });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    canvas.toBlob((png) => png && offer(name, png));
  });
}

/**
 * @param {Files} files
 * @param {string} path
 */
export function download(files, path) {
  const content = new Blob([files.readFile(path)], { type: "application/octet-stream" });
  offer(path.slice(folder.length + 1), content);
  // The user may cancel the download. Without the file, the program keeps games that it replaces.
  files.unlink(path);
}

/**
 * @param {Files} files
 * @param {File[]} chosen
 */
async function bringIn(files, chosen) {
  for (const name of Object.keys(files.lookupPath(folder).node.contents)) {
    files.unlink(`${folder}/${name}`);
  }
  /** @type {string[]} */
  const paths = [];
  for (const file of chosen) {
    let path = `${folder}/${file.name}`;
    for (let number = 2; paths.includes(path); ++number) {
      path = `${folder}/${file.name.replace(/(\.[^.]*)?$/, ` (${number})$1`)}`;
    }
    paths.push(path);
    try {
      if (file.size < tooLarge) {
        files.writeFile(path, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
      } else {
        files.writeFile(path, new Uint8Array(), { canOwn: true });
        files.truncate(path, tooLarge);
      }
    } catch {
      // A folder, for one. The program says that there is no such file.
    }
  }
  return paths;
}

/** @param {Files} files */
export function acceptFiles(files) {
  files.mkdirTree(folder);
  const chooser = /** @type {HTMLInputElement} */ (byId("chooser"));
  chooser.onchange = async () => {
    const chosen = [...(chooser.files ?? [])];
    if (chosen.length > 0) {
      tell("filesChosen", { paths: await bringIn(files, chosen) });
    }
    chooser.value = "";
  };
  /** @param {DragEvent} event */
  const take = (event) => {
    event.stopPropagation();
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      event.dataTransfer.dropEffect = "copy";
    }
  };
  addEventListener("dragover", take, true);
  addEventListener("dragleave", take, true);
  addEventListener(
    "drop",
    async (event) => {
      take(event);
      const dropped = [...(event.dataTransfer?.files ?? [])];
      if (dropped.length > 0) {
        tell("filesDropped", { paths: await bringIn(files, dropped) });
      }
    },
    true,
  );
}

/** @param {boolean} several */
export function chooseFiles(several) {
  const chooser = /** @type {HTMLInputElement} */ (byId("chooser"));
  chooser.multiple = several;
  chooser.click();
}
