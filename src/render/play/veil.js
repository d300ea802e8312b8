// The twin of `veil.rs`: it knows a word by its fingerprint, and reads what that word has veiled.

/* exported fingerprint, unveil */

/**
 * FNV-1a, in 64 bits.
 * @param {string} text
 */
function hash(text) {
  let state = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    state = BigInt.asUintN(64, (state ^ BigInt(byte)) * 0x100000001b3n);
  }
  return state;
}

/** @param {string} letters */
function fingerprint(letters) {
  return hash(`fingerprint ${letters}`).toString(16);
}

/**
 * @param {string} veiled
 * @param {string} key
 */
function unveil(veiled, key) {
  let state = hash(`veil ${key}`);
  const bytes = Uint8Array.from(atob(veiled), (byte) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1n);
    return byte.charCodeAt(0) ^ Number(state >> 56n);
  });
  return new TextDecoder().decode(bytes);
}
