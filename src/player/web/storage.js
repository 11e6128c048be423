// Progress in the browser's storage, which may be blocked, full or damaged. Play goes on without it.

/** @import { Progress } from "./protocol.js" */

/**
 * @param {string} key
 * @returns {unknown} The host checks it.
 */
export function storedProgress(key) {
  try {
    return JSON.parse(localStorage.getItem(`logigrid:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {Progress} progress
 * @returns {boolean} Whether it was stored.
 */
export function storeProgress(key, progress) {
  try {
    localStorage.setItem(`logigrid:${key}`, JSON.stringify(progress));
    return true;
  } catch {
    return false;
  }
}
