/** @typedef {{asked: boolean, pick?: string}} Intent */

export class Session {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** @param {Intent} intent */
  open(intent) {
    this.intent = intent;
  }

  detach() {}
}
