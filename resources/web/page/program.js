// The way to the program, app/web/web_page.cpp.

/** @type {((json: string) => boolean) | undefined} */
let hear;

/** @param {(json: string) => boolean} listener */
export function connect(listener) {
  hear = listener;
}

/**
 * Gives the program's answer, which is false until the program runs.
 * @param {string} what
 * @param {Record<string, unknown>} details
 */
export function tell(what, details = {}) {
  return hear?.(JSON.stringify({ what, ...details })) ?? false;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {ArrayBufferView<ArrayBuffer>} pixels In the program's memory, which is not copied.
 * @param {number} width
 */
export function imageOf({ buffer, byteOffset, byteLength }, width) {
  return new ImageData(new Uint8ClampedArray(buffer, byteOffset, byteLength), width);
}
