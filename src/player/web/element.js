// The web component `<logigrid-player>`. Importing this module defines it.

import { Play } from "./play.js";
import { styled } from "./style.js";

/** @import { Host, View } from "./protocol.js" */

/** A page that comes back from the history has missed the first of these. */
const STORAGE_EVENTS = ["storage", "pageshow"];

/** Plays the puzzle of its `host`. It fires `change` after each view, with that as the detail. */
export class LogigridPlayer extends HTMLElement {
  #root = styled(this);
  /** @type {Host | null} */
  #host = null;
  /** @type {Play | undefined} */
  #play;
  #follow = () => this.#play?.link.follow();

  constructor() {
    super();
    // A host that was set before the element was defined would hide the setter.
    if (Object.hasOwn(this, "host")) {
      const { host } = this;
      Reflect.deleteProperty(this, "host");
      this.host = host;
    }
  }

  connectedCallback() {
    for (const name of STORAGE_EVENTS) addEventListener(name, this.#follow);
    this.#follow();
  }

  disconnectedCallback() {
    for (const name of STORAGE_EVENTS) removeEventListener(name, this.#follow);
  }

  get host() {
    return this.#host;
  }

  /** Starts to play another puzzle, or none. */
  set host(host) {
    /** @type {(detail: View) => void} */
    const announce = (detail) => void this.dispatchEvent(new CustomEvent("change", { detail }));
    this.#play?.link.close("");
    this.#host = host;
    this.#play = host ? new Play(host, announce) : undefined;
    this.#root.replaceChildren(this.#play?.node ?? "");
    this.#play?.link.open();
  }

  /** Hands the keys to the board. */
  focus() {
    this.#play?.node.focus({ preventScroll: true });
  }

  /** Asks the host for the view again, as after the game was moved by other means. */
  refresh() {
    this.#play?.link.send({ action: "view" });
  }

  /**
   * Shows a view that the host was not asked for.
   * @param {View} view
   */
  show(view) {
    this.#play?.link.show(view);
  }

  /**
   * Takes no more moves, and says why.
   * @param {string} reason
   */
  close(reason) {
    this.#play?.link.close(reason);
  }
}

if (!customElements.get("logigrid-player"))
  customElements.define("logigrid-player", LogigridPlayer);
