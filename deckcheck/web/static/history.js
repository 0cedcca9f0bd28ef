// Undo and redo. The browser's own history breaks once a script has set the text, so it is not used.
const PAUSE_BETWEEN_STEPS = 1000; // milliseconds; keys that come faster are undone together
const MOST_STEPS = 200;

export class History {
  #past = [];
  #future = [];
  #typed = -Infinity;

  constructor(state) {
    this.now = state;
  }

  add(state, byTyping = false) {
    const time = performance.now();
    if (!byTyping || time - this.#typed > PAUSE_BETWEEN_STEPS) this.#past = [...this.#past, this.now].slice(-MOST_STEPS);
    this.#typed = byTyping ? time : -Infinity;
    this.#future = [];
    this.now = state;
  }

  undo() {
    return this.#move(this.#past, this.#future);
  }

  redo() {
    return this.#move(this.#future, this.#past);
  }

  #move(from, to) {
    if (!from.length) return false;
    to.push(this.now);
    this.now = from.pop();
    this.#typed = -Infinity;
    return true;
  }
}
