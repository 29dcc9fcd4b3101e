// The line over the table that tells of a dead connection, a refusal, or news that must not be missed.

/** How long news stays while the page is in sight, in milliseconds. */
const NEWS_TIME = 8000;

export class Notices {
  #show;
  #connection = "";
  #refusal = "";
  #news = "";
  #timer = 0;
  /** What was last given to `show`. The reader may have dismissed it, so it is not given twice running. */
  #shown = "";

  /** @param {(text: string) => void} show */
  constructor(show) {
    this.#show = show;
    document.addEventListener("visibilitychange", () => this.news(this.#news));
  }

  /** What is wrong with the connection, which comes before all else. @param {string} text */
  connection(text) {
    this.#connection = text;
    this.#draw();
  }

  /** Why a request was refused. The page takes it away when the table changes. @param {string} text */
  refusal(text) {
    this.#refusal = text;
    if (text) this.#shown = "";
    this.#draw();
  }

  /** Something that stays long enough to be read, however fast the others play on. @param {string} text */
  news(text) {
    this.#news = text;
    clearTimeout(this.#timer);
    if (text && !document.hidden) this.#timer = setTimeout(() => this.news(""), NEWS_TIME);
    this.#draw();
  }

  #draw() {
    const text = this.#connection || this.#refusal || this.#news;
    if (text !== this.#shown) this.#show((this.#shown = text));
  }
}
