// The link to a host: requests go out, views come back, and progress is stored on the way.

import { foreseen } from "./moves.js";
import { storeProgress, storedProgress } from "./storage.js";

/** @import { Host, Request, View } from "./protocol.js" */

/** In milliseconds: how long a mark is shown before the host has agreed to it. */
const PATIENCE = 2000;

export class Link {
  /** The latest from the host. @type {View | undefined} */
  view;
  /** Why moves do not reach the game, if they do not. */
  trouble = "";
  isClosed = false;
  /** @type {Request[]} */
  #unanswered = [];
  #timer = 0;
  /** The progress that was last stored or loaded here, as JSON. */
  #stored = "";
  /** Whether the game came with moves that were not stored. No other tab may replace those. */
  #isApart = false;
  #host;
  #key;
  #onChange;

  /**
   * @param {Host} host
   * @param {(view?: View) => void} onChange It is given the view if that is new.
   */
  constructor(host, onChange) {
    this.#host = host;
    this.#key = host.remember === false ? null : host.scene.key;
    this.#onChange = onChange;
  }

  open() {
    const progress = this.#key && storedProgress(this.#key);
    this.#stored = JSON.stringify(progress);
    this.send(progress ? { action: "resume", progress } : { action: "view" });
  }

  /** Takes up what another tab has stored, which the next move here would otherwise overwrite. */
  follow() {
    const progress = this.#key && storedProgress(this.#key);
    const text = JSON.stringify(progress);
    if (!progress || !this.view || this.#isApart || text === this.#stored) return;
    this.#stored = text;
    this.send({ action: "follow", progress });
  }

  /** The view, with the marks that are still on their way. */
  get expected() {
    return this.view && foreseen(this.view, this.trouble ? [] : this.#unanswered);
  }

  /** @param {Request} request */
  send(request) {
    if (this.isClosed) return this.#onChange();
    /** @type {(view: View) => void} */
    const answered = (view) => {
      const isLoading = "progress" in request || (request.action === "view" && !this.view);
      if (!this.view) {
        this.#isApart = (view.undo || view.redo) && JSON.stringify(view.progress) !== this.#stored;
      }
      if (this.#key && !isLoading && storeProgress(this.#key, view.progress)) {
        this.#stored = JSON.stringify(view.progress);
      }
      this.#settle(request);
      this.show(view);
    };
    /** @type {(error: unknown) => void} */
    const failed = (error) => {
      this.#settle(request);
      this.#report(error instanceof Error ? error.message : String(error));
    };
    let answer;
    try {
      answer = this.#host.send(request);
    } catch (error) {
      return failed(error);
    }
    if (!("then" in answer)) return answered(answer);
    this.#unanswered.push(request);
    this.#timer ||= this.#wait();
    answer.then(answered, failed);
    this.#onChange();
  }

  /** @param {View} view */
  show(view) {
    if (this.isClosed) return;
    [this.view, this.trouble] = [view, ""];
    this.#onChange(view);
  }

  /** @param {string} reason */
  close(reason) {
    this.isClosed = true;
    this.trouble = reason;
    this.#onChange();
  }

  /**
   * Hosts answer in order, so any earlier request that is left was lost.
   * @param {Request} request
   */
  #settle(request) {
    this.#unanswered.splice(0, this.#unanswered.indexOf(request) + 1);
    clearTimeout(this.#timer);
    this.#timer = this.#unanswered.length ? this.#wait() : 0;
  }

  #wait() {
    return setTimeout(() => this.#report(this.#host.scene.words.waiting), PATIENCE);
  }

  /** @param {string} trouble */
  #report(trouble) {
    if (this.isClosed) return;
    this.trouble = trouble;
    this.#onChange();
  }
}
