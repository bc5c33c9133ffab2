import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file's text: UTF-8, unless a byte-order mark says that an editor re-saved it as UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
