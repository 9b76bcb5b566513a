/** The digits of Z85, with "~" for the ">" that could end a comment. */
const alphabet = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&<~()[]{}@%$#";
const digits = Uint8Array.from({ length: 128 }, (_, code) => alphabet.indexOf(String.fromCharCode(code)));

/**
 * Five digits make four bytes.
 * @param {string} text
 */
export function fromZ85(text) {
  const groups = Math.floor(text.length / 5);
  const bytes = new DataView(new ArrayBuffer(4 * groups));
  for (let group = 0; group < groups; ++group) {
    let value = 0;
    for (let index = 5 * group; index < 5 * group + 5; ++index) {
      value = 85 * value + (digits[text.charCodeAt(index)] ?? 0);
    }
    bytes.setUint32(4 * group, value);
  }
  return new Uint8Array(bytes.buffer);
}
