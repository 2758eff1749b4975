// Bytes inside JSON, in the URL-safe alphabet that pydantic uses.

const SLICE = 8192; // a call takes only so many arguments

/** @param {ArrayBuffer} buffer */
export function toBase64(buffer) {
  const bytes = new Uint8Array(buffer);
  let text = "";
  for (let start = 0; start < bytes.length; start += SLICE) {
    text += String.fromCharCode(...bytes.subarray(start, start + SLICE));
  }
  return btoa(text).replaceAll("+", "-").replaceAll("/", "_");
}

/** @param {string} text */
export function fromBase64(text) {
  const plain = text.replaceAll("-", "+").replaceAll("_", "/");
  return Uint8Array.from(atob(plain), (character) => character.charCodeAt(0)).buffer;
}
