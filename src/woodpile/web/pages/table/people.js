// The people at a table: the room before the match, the list of seats, and what awaits somebody's word.

import { ask } from "../../lib/api.js";
import { openDialog } from "../../lib/dialog.js";
import { button, fill, h, say } from "../../lib/dom.js";
import { nameForm } from "../../lib/name.js";
import { houseRules } from "../../lib/options.js";
import { sharing } from "../../lib/share.js";
import { listing, t } from "../../lib/words.js";

/** @import { About, Live, Request, Waiting } from "../../lib/types.js" */

/**
 * A word on who is playing a seat: a bot's level, or that a person is away.
 * @param {Live | Waiting} table
 * @param {number} seat
 */
export function remark({ players, away }, seat) {
  const { bot, person } = players[seat];
  if (!bot) return away.includes(seat) ? t("away") : "";
  return person ? t("{level} bot", { level: bot }) : bot;
}

/** Whether a person has a seat to take. @param {Live | Waiting} table */
const hasRoom = (table) => table.place === null && !table.over && table.players.some(({ person }) => !person);

export class People {
  /** Over the table: one matter at a time. */
  strip = h("div", { class: "strip", role: "status" });
  #id;
  #request;
  #seats = h("ol", { class: "seats" });
  #next = h("div", { class: "onward" });
  #problem = h("p", { class: "problem", role: "alert" });
  #form = nameForm(t("Sit down"), (name) => this.#request({ type: "sit", name, seat: this.#chosen }));
  /** The seat that a newcomer has pointed at. @type {number | undefined} */
  #chosen;
  /** What was drawn last, so that the focus is not lost for nothing. */
  #drawn = { seats: "", strip: "" };
  #redraw = () => {};

  /** @param {string} id @param {(request: Omit<Request, "version">) => void} request */
  constructor(id, request) {
    this.#id = id;
    this.#request = request;
  }

  /** @param {string} text */
  complain(text) {
    say(this.#problem, text);
  }

  #invitation() {
    return sharing(
      ask(`tables/${this.#id}/invitation`),
      t("Whoever has this link can take a free seat, or watch."),
    );
  }

  /** What the page shows until the match starts. @param {About} about @param {Waiting} table */
  waitingRoom(about, table) {
    const terms = [
      t("Deals: {n}", { n: table.length }),
      table.hints ? t("Hints are allowed") : t("No hints"),
      ...houseRules(about),
    ];
    const sheets = [
      h(
        "div",
        { class: "sheet" },
        h("h3", { class: "eyebrow" }, t("Seats")),
        this.#form,
        this.#problem,
        this.#next,
        this.#seats,
      ),
      h("div", { class: "sheet" }, h("h3", { class: "eyebrow" }, t("Invite")), this.#invitation()),
    ];
    return h(
      "section",
      { class: "waiting" },
      h("header", {}, h("h2", {}, t("A table with friends")), h("p", { class: "soft" }, terms.join(" · "))),
      // A phone shows one sheet at a time: a host must first invite, and a guest sit down.
      ...(table.place !== null && table.place === table.host ? sheets.toReversed() : sheets),
    );
  }

  openList() {
    this.complain("");
    openDialog(
      t("People"),
      this.#seats,
      this.#form,
      this.#problem,
      h("h3", { class: "eyebrow" }, t("Invite")),
      this.#invitation(),
    );
  }

  /** Makes a private link, and shows it. */
  openTransfer() {
    const advice = t(
      "Open this on your other device, and your seat moves there. It works once. Keep it to yourself: whoever opens it gets your seat.",
    );
    openDialog(t("Move to another device"), sharing(ask(`tables/${this.#id}/transfer`, {}), advice));
  }

  /**
   * @param {Live | Waiting} table
   * @param {boolean} behind Whether the page still shows an earlier deal's result.
   */
  draw(table, behind) {
    this.#redraw = () => this.draw(table, behind);
    const { type, players, away, host, place, over } = table;
    if (this.#chosen !== undefined && players[this.#chosen].person) this.#chosen = undefined;
    const seats = JSON.stringify([type, players, away, host, place, over, this.#chosen]);
    if (seats !== this.#drawn.seats) {
      fill(this.#seats, ...players.map((_, seat) => this.#seat(table, seat)));
      fill(this.#next, ...(table.type === "waiting" ? this.#start(table) : []));
      this.#form.hidden = !hasRoom(table);
    }
    const [text, ...buttons] = table.type === "table" ? this.#matter(table, behind) : [""];
    const strip = JSON.stringify([text, buttons.map((each) => each && each.textContent)]);
    if (strip !== this.#drawn.strip)
      fill(
        this.strip,
        text && h("p", {}, text),
        buttons.some(Boolean) && h("div", { class: "buttons" }, ...buttons),
      );
    this.#drawn = { seats, strip };
  }

  /** @param {string} label @param {Omit<Request, "version">} request */
  #button(label, request, classes = "button") {
    return button(classes, label, () => this.#request(request));
  }

  /** @param {Live | Waiting} table @param {number} seat */
  #seat(table, seat) {
    const { name, bot, person, joining } = table.players[seat];
    const own = seat === table.place;
    const hosting = table.place !== null && table.place === table.host;
    const standing = person
      ? [
          own && t("you"),
          seat === table.host && t("host"),
          table.away.includes(seat) && t("away"),
          joining ? t("plays next, in place of {who}", { who: name }) : bot && t("a bot is playing"),
        ]
      : [table.type === "waiting" ? t("free, or else a bot") : t("A bot: {level}", { level: bot ?? "" })];
    let action;
    if (!person && hasRoom(table)) {
      action = button("button quiet", t("This seat"), () => {
        this.#chosen = seat;
        this.#redraw();
        this.#form.querySelector("input")?.focus();
      });
      action.ariaPressed = String(seat === (this.#chosen ?? table.players.findIndex((each) => !each.person)));
    } else if (table.type === "waiting") {
      if (person && own !== hosting)
        action = this.#button(
          own ? t("Stand up") : t("Free the seat"),
          { type: "free", seat },
          "button quiet",
        );
    } else if (!bot && !table.over && (own || (table.place !== null && table.away.includes(seat)))) {
      action = this.#button(t("Let a bot play"), { type: "cover", seat }, "button quiet");
    }
    const words = h(
      "span",
      {},
      h("bdi", {}, joining ?? name),
      h("small", { class: "soft" }, standing.filter(Boolean).join(" · ")),
    );
    return h("li", { class: person ? null : "free" }, words, action);
  }

  /** @param {Waiting} table */
  #start({ place, host, players, away }) {
    if (host === null) return [];
    const who = players[host].name;
    const standingIn = place !== null && place !== host && away.includes(host);
    if (place !== host && !standingIn)
      return [h("p", { class: "soft" }, t("{who} will start the match.", { who }))];
    const empty = players.some(({ person }) => !person);
    return [
      standingIn && h("p", {}, t("{who} is away. You can wait, or start the match yourself.", { who })),
      this.#button(t("Start the match"), { type: "start" }, standingIn ? "button" : "button primary"),
      empty && h("p", { class: "soft" }, t("Bots take the free seats.")),
    ];
  }

  /** @param {Live} table @param {boolean} behind @returns {[string, ...(HTMLElement | false)[]]} */
  #matter(table, behind) {
    const { players, undo, place, view } = table;
    if (undo && place !== null && undo.awaited.includes(place)) {
      const who = players[undo.seat].name;
      return [
        behind
          ? t("The next deal has begun, and {who} would like to take back a move.", { who })
          : t("{who} would like to take back a move.", { who }),
        this.#button(t("Agree"), { type: "agree" }, "button primary"),
        this.#button(t("Refuse"), { type: "decline" }),
      ];
    }
    if (table.over && !behind) return [""];
    if (place !== null && view.seat !== null && players[place].bot && !behind) {
      return [
        t("A bot is playing for you."),
        this.#button(t("Take my seat back"), { type: "reclaim" }, "button primary"),
      ];
    }
    const awaited = undo?.awaited ?? (view.turn === null || players[view.turn].bot ? [] : [view.turn]);
    if (behind)
      return [
        awaited.some((seat) => seat === place)
          ? t("The next deal has begun, and it is your turn.")
          : t("The next deal has begun."),
      ];
    const absent = awaited.find((seat) => table.away.includes(seat));
    if (place !== null && view.seat === null && absent === undefined) {
      return [
        table.number < table.length
          ? t("You will be dealt in at the next deal.")
          : t("This is the last deal. You will have a seat in a rematch."),
      ];
    }
    const cover =
      absent !== undefined &&
      place !== null &&
      this.#button(
        undo ? t("Let a bot play for {who}", { who: players[absent].name }) : t("Let a bot play"),
        { type: "cover", seat: absent },
      );
    if (undo) {
      const who = listing(awaited.map((seat) => players[seat].name));
      return [
        t("Waiting for {who} to agree to an undo.", { who }),
        place === undo.seat && this.#button(t("Never mind"), { type: "decline" }),
        cover,
      ];
    }
    if (hasRoom(table))
      return [
        t("You are watching, and a seat is free."),
        button("button", t("Join in"), () => this.openList()),
      ];
    return absent === undefined ? [""] : [t("{who} is away.", { who: players[absent].name }), cover];
  }
}
