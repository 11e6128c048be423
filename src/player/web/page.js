// Starts the player of a saved page.

import { OfflineHost } from "./offline.js";

/** @import { LogigridPlayer } from "./element.js" */

const stored = JSON.parse(document.querySelector("[type='application/json']")?.textContent ?? "");
const player = /** @type {LogigridPlayer} */ (document.querySelector("logigrid-player"));
player.host = new OfflineHost(stored.scene, stored.answers);
player.focus();
// A click in the margin would take the keys away.
document.onclick = () => void (document.activeElement === document.body && player.focus());
