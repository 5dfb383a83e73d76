// A hanafuda hand with the table's cards, and the count of a deal.

import { h } from "./dom.js";
import { standing } from "./door.js";
import { bar, commit, face, head, offered, piece, plaque, redraw, tell } from "./frame.js";

const DOUBLE_TAP = 350; // milliseconds
const YAKU_SHOWN = 4500;

let lifted = { card: "", turn: "", at: 0 };
/** @type {Map<string, boolean>} Each yaku met so far, and whether it still shows. */
const announced = new Map();

/**
 * @param {Hand} view
 * @param {string} card
 */
function lift(view, card) {
  lifted = { card, turn: view.turn ?? "", at: performance.now() };
  tell("");
}

/** @param {SmallCard} card */
function small(card) {
  return h("img.small-card", { key: card.id, src: `/cards/${card.id}.webp`, alt: card.name });
}

/** @param {Card} card */
function badged(card) {
  return [
    h("img.card-face", { src: `/cards/${card.id}.webp`, alt: card.name }),
    h(card.blue ? "b.tag.blue" : "b.tag", {}, card.suit),
    card.coin && h(`b.coin.${card.coin.metal}`, {}, card.coin.text),
  ];
}

/**
 * @param {Hand} view
 * @param {HeldCard} card
 * @param {boolean} isLifted
 */
function inHand(view, card, isLifted) {
  const matches = Object.keys(card.takes ?? {}).length > 0;
  const onclick = () => {
    if (card.refusal) tell(view.due ? card.refusal : card.note);
    else if (!isLifted) lift(view, card.id);
    else if (performance.now() - lifted.at < DOUBLE_TAP) redraw();
    else if (card.play) commit(card.play.act);
    else lift(view, "");
  };
  const state = { "aria-pressed": isLifted, "aria-disabled": Boolean(card.refusal) };
  return h(
    "button.card",
    { key: card.id, "data-id": `hand:${card.id}`, class: matches && "matches", onclick, ...state },
    badged(card),
    matches && h("span.unseen", {}, "has a match"),
  );
}

/**
 * @param {Card | null} card
 * @param {Takes} takes
 * @param {string} say why a card that is not lit cannot be taken
 */
function onTable(card, takes, say) {
  if (!card) return h("span.card.gap");
  const act = takes[card.id];
  const onclick = () => (act ? commit(act) : tell(say));
  const attributes = { key: card.id, "data-id": `table:${card.id}`, class: act && "lit", "aria-disabled": !act };
  return h("button.card", { ...attributes, onclick }, badged(card));
}

/**
 * It lies over the head for a moment, so no card moves, and taps pass through it.
 * @param {Hand} view
 */
function announcement(view) {
  for (const { id } of view.yaku.filter((each) => !announced.has(each.id))) {
    announced.set(id, true);
    setTimeout(() => {
      announced.set(id, false);
      redraw();
    }, YAKU_SHOWN);
  }
  const rows = view.yaku
    .filter((each) => announced.get(each.id))
    .map((each) => h("p", { key: each.id }, h("b", {}, each.text), h("span.group", {}, each.cards.map(small))));
  return rows.length > 0 && h("aside.yaku", { key: "yaku", role: "status" }, rows);
}

/** @param {Side} side */
function tray(side) {
  const players = side.players.map((each) =>
    h(
      "span.player",
      { class: each.due && "due" },
      face(each),
      h("bdi", {}, each.name),
      each.role && h("b.tag", {}, each.role),
    ),
  );
  return h(
    "section.tray",
    {},
    h("h2", {}, piece(`mark_${side.mark}`, "mark"), h("span.players", {}, players), h("b.points", {}, side.points)),
    h("p", {}, side.about),
    side.captures.length > 0 &&
      h(
        ".captures",
        {},
        side.captures.map((cards) => h(".group", {}, cards.map(small))),
      ),
  );
}

/**
 * The cushion has room for one move. The rest lie below the hand, where their growing moves no card.
 * @param {string[]} log
 */
function moves(log) {
  const lines = log.map((text) => h("p", {}, text));
  return h("section.tray.moves", { key: "moves" }, h("h2", {}, "The latest moves"), lines);
}

/**
 * No card can be played at the koi-koi question, so the cards shrink to leave room for its facts.
 * @param {Hand} view
 * @param {string[]} stakes
 */
function question(view, stakes) {
  const table = view.table.flatMap((card) => (card ? small(card) : []));
  const facts = stakes.map((text) => h("p", {}, text));
  return [
    h(
      "main.hanafuda.asking",
      { key: "question" }, // a new element, so that it starts unscrolled
      h(".stakes", {}, facts),
      h("section.cushion", { "aria-label": "The table" }, h(".group", {}, table)),
      h("section.group.held", { "aria-label": "Your hand" }, view.hand.map(small)),
      h(".trays", {}, view.sides.map(tray)),
    ),
    bar(view.say, view.buttons.map(offered)),
  ];
}

/** @param {Hand} view */
export function hand(view) {
  const yaku = announcement(view); // the question names its own yaku, which is then not announced late
  if (view.stakes) return question(view, view.stakes);
  const up = view.hand.find((card) => card.id === lifted.card && view.turn === lifted.turn);
  const takes = up?.takes ?? view.takes;
  const say = up?.note ?? view.say;
  const buttons = up
    ? [plaque("put-back", "Put it back", () => lift(view, "")), up.play && offered(up.play)].filter(Boolean)
    : view.buttons.map(offered);
  const pile = view.pending
    ? h(".card.pending", { key: view.pending.id }, badged(view.pending))
    : h(
        ".card.pile",
        {},
        h("img.card-face", { src: "/cards/back.webp", alt: "The pile" }),
        h("b.tag", {}, `${view.pile}`),
      );
  return [
    h(
      "main.hanafuda",
      { class: view.due && "due" },
      head(view, view.due && h("b.your-turn", {}, "Your turn")),
      h(
        "section.cushion",
        { "aria-label": "The table" },
        h(
          ".table",
          {},
          pile,
          view.table.map((card) => onTable(card, takes, up ? "Only a lit card can be taken." : view.say)),
        ),
        h(
          ".log",
          {},
          view.log
            .slice(-2)
            .reverse()
            .map((text) => h("p", {}, text)),
        ),
      ),
      h(
        "section.hand",
        { "aria-label": "Your hand" },
        view.hand.map((card) => inHand(view, card, card === up)),
      ),
      h(".trays", {}, moves(view.log), view.sides.map(tray)),
    ),
    bar(say, buttons),
    yaku,
  ];
}

/** @param {Count} view */
export function count(view) {
  const sides = view.sides.map((side) => [
    standing(side),
    side.lines.map((line) =>
      h(
        "p.count-line",
        {},
        h("span", {}, line.text),
        h("span.group", {}, line.cards.map(small)),
        h("b", {}, line.points),
      ),
    ),
    h("p.tally", {}, side.tally),
  ]);
  return [
    h(
      "main.hanafuda.counted",
      {},
      head(view),
      h(
        ".sheet",
        {},
        h("h2.title", {}, "The count"),
        sides,
        h("p.verdict", {}, view.verdict),
        h("p.about", {}, view.notes),
      ),
    ),
    bar(view.say, view.buttons.map(offered)),
  ];
}
