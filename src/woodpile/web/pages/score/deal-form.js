// The questions about one real deal, and what the server makes of the answers so far.

import { ask } from "../../lib/api.js";
import { arrange, button, enable, fill, h, say } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { paymentList } from "../../table/payments.js";
import { nextDealer, showdown } from "../../table/result.js";
import { field } from "./questions.js";
import { chips, inBrief } from "./totals.js";

/** @import { About, Value } from "../../lib/types.js" */
/** @import { Group, Payment } from "../../lib/view-types.js" */
/** @import { Question } from "./questions.js" */

/**
 * @typedef {{payoffs: number[], next_dealer: number | null, next_carry: number}} Paid
 * @typedef {{verdict: string, showdown: Group[], payments: Payment[]} & (Paid | {payoffs: null})} Settled
 * @typedef {object} Sheet What the server makes of the answers so far.
 * @property {About} about
 * @property {string[]} names
 * @property {Question[]} questions
 * @property {string | null} missing
 * @property {string | null} problem
 * @property {Settled | null} result
 *
 * @typedef {object} Entering One deal that is being entered.
 * @property {{game: string, options: Record<string, Value>, names: string[], answers: Record<string, unknown>}}
 *   deal
 * @property {string} action The label of the button that ends it.
 * @property {(kinds: Record<string, string>) => void} changed An answer in `deal` has changed. It is given the
 *   kind of each question.
 * @property {(paid: Paid, answers: Record<string, unknown>) => void} finish
 */

export class DealForm {
  questions = h("div", { class: "questions" });
  outcome = h("section", { class: "outcome", hidden: "" });
  #status = h("p", { role: "status" });
  #finish = button("button primary", "", () => this.#submit());
  #retry = button("button primary", t("Try again"), () => this.#retrying());
  bar = h("div", { class: "bar" }, this.#status, this.#finish, this.#retry);
  /** @type {Map<string, HTMLElement>} */
  #fields = new Map();
  /** @type {Record<string, string>} */
  #kinds = {};
  /** Counts requests, so that only the latest one's reply is shown. */
  #latest = 0;
  #submit = () => {};
  #retrying = () => {};

  /** @param {Entering} entering */
  open(entering) {
    this.#fields.clear();
    say(this.#finish, entering.action);
    return this.#settle(entering);
  }

  /** Takes the result away until the next `open`, since what it was for has changed. */
  suspend() {
    this.#latest++;
    this.questions.inert = true;
    this.#wait();
  }

  /** Shows a failure in place of any result. @param {unknown} error @param {() => void} retry */
  fail(error, retry) {
    say(this.#status, /** @type {Error} */ (error).message);
    this.#status.className = "problem";
    this.#retrying = retry;
    this.outcome.hidden = this.#finish.hidden = true;
    this.#retry.hidden = false;
  }

  #wait() {
    enable(this.#finish, false);
    this.#finish.hidden = false;
    this.#retry.hidden = true;
    this.outcome.ariaBusy = "true";
    this.#status.classList.add("stale");
  }

  /** @param {Entering} entering */
  async #settle(entering) {
    const ticket = ++this.#latest;
    this.#wait();
    try {
      /** @type {Sheet} */
      const sheet = await ask("score", entering.deal);
      if (ticket !== this.#latest) return;
      this.questions.inert = false;
      // A new field may give its first answer, which asks again.
      arrange(
        this.questions,
        sheet.questions.map((question) => this.#field(question, sheet, entering)),
      );
      if (ticket === this.#latest) this.#show(sheet, entering);
    } catch (error) {
      if (ticket === this.#latest) this.fail(error, () => this.#settle(entering));
    }
  }

  /** @param {Question} question @param {Sheet} sheet @param {Entering} entering */
  #field(question, { about, names }, entering) {
    const { name } = question;
    const { answers } = entering.deal;
    this.#kinds[name] = question.kind;
    const value = () => answers[name] ?? question.default;
    // Half an answer is kept beside the others, under a name that is no question's, so the server leaves it.
    const half = `${name} so far`;
    const answer = (/** @type {unknown} */ given, /** @type {unknown} */ begun = undefined) => {
      const differs = JSON.stringify(given) !== JSON.stringify(value());
      const before = answers[half];
      Object.assign(answers, { [name]: given, [half]: begun });
      if (differs || String(begun ?? "") !== String(before ?? "")) entering.changed(this.#kinds);
      if (differs) this.#settle(entering);
    };
    const made =
      this.#fields.get(name) ?? field(question, { about, names, value: answers[half] ?? value(), answer });
    this.#fields.set(name, made);
    return made;
  }

  /** @param {Sheet} sheet @param {Entering} entering */
  #show({ about, names, result, problem, missing, questions }, entering) {
    const next = questions.find(({ name }) => name === missing)?.title ?? "";
    const brief = result?.payoffs && inBrief(names, result.payoffs);
    say(this.#status, problem ?? brief ?? result?.verdict ?? t("Next: {question}", { question: next }));
    this.#status.className = problem ? "problem" : result ? "settled" : "soft";
    enable(this.#finish, Boolean(result?.payoffs));
    this.outcome.ariaBusy = null;
    this.outcome.hidden = !result || (!result.payoffs && !result.showdown.length);
    if (!result) return;
    this.#submit = () => {
      if (!result.payoffs) return;
      const { payoffs, next_dealer, next_carry } = result;
      const asked = questions.map(({ name, default: usual }) => [name, entering.deal.answers[name] ?? usual]);
      entering.finish({ payoffs, next_dealer, next_carry }, Object.fromEntries(asked));
    };
    fill(
      this.outcome,
      h("h2", {}, result.verdict),
      showdown(about, result.showdown),
      result.payoffs && chips(names, result.payoffs),
      paymentList(result.payments, names, null),
      result.payoffs &&
        h("p", { class: "soft" }, nextDealer(result.next_dealer === null ? null : names[result.next_dealer])),
    );
  }
}
