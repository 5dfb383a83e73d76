// Writing a poem: a print, three lines on the Torii, and their linking words.

import { h } from "./dom.js";
import { draftOf, edit, isUnsent, lineOf, put, spansOf } from "./draft.js";
import { bar, knob, offered, overlay, plaque, redraw, tell } from "./frame.js";
import { closerLook, haikuHead, prints, torii, verse } from "./prints.js";

/** @type {number | null} */
let adjusted = null;

/** @param {number | null} slot */
function adjust(slot) {
  adjusted = slot;
  redraw();
}

export function stopAdjusting() {
  adjusted = null;
}

/** @param {Composing} view */
export function composing(view) {
  const draft = draftOf(view);
  /** @param {Print} print */
  const chooser = ({ symbol }) => (view.drawn || symbol === draft.symbol ? undefined : () => edit(view, { symbol }));
  // The desktop's refusal is of the draft that it has, so it does not hold for a newer one.
  const buttons = view.buttons.map((each) =>
    offered({ ...each, act: { ...each.act, ...draft }, refusal: isUnsent() ? "" : each.refusal }),
  );
  return [
    h(
      "main.haiku.composing",
      {},
      haikuHead(view, draft.symbol),
      prints(view.prints, draft.symbol, chooser, ({ symbol }) => symbol === draft.symbol && h("b.label", {}, "Secret")),
      torii(
        draft.symbol || null,
        draft.slots.map((each, slot) => row(view, each, slot)),
      ),
      h(
        "section.tokens",
        { "aria-label": "Your lines" },
        h("p.caption", {}, view.pairs),
        view.hand.map((lines) => token(view, lines)),
      ),
    ),
    bar(view.say, buttons),
    closerLook(view.prints, chooser) ?? adjusting(view),
  ];
}

/**
 * @param {Composing} view
 * @param {Verse | null} placed
 * @param {number} slot
 */
function row(view, placed, slot) {
  if (!placed) return h(".row", {}, h(".bed", {}, `line ${slot + 1}`));
  const other = slot ? slot - 1 : 1;
  const swap = () => {
    const slots = [...draftOf(view).slots];
    [slots[slot], slots[other]] = [slots[other] ?? null, placed];
    edit(view, { slots });
  };
  return h(
    ".row",
    {},
    h(slot ? ".up" : ".down", {}, knob("right", `Move line ${slot + 1} ${slot ? "up" : "down"}`, swap, `move:${slot}`)),
    h(
      "button.slip",
      { key: placed.line, "data-id": `slot:${slot}`, onclick: () => put(view, slot, null) },
      h("span.unseen", {}, `Take back line ${slot + 1}: `),
      verse(spansOf(view, placed)),
    ),
    knob("brush", `Add a linking word to line ${slot + 1}, or change a word`, () => adjust(slot), `adjust:${slot}`),
  );
}

/**
 * @param {Composing} view
 * @param {Line[]} lines its faces
 */
function token(view, lines) {
  const { slots } = draftOf(view);
  const taken = slots.findIndex((each) => lines.some((line) => line.id === each?.line));
  const faces = lines.map((line) => {
    const used = slots[taken]?.line === line.id;
    const slot = taken < 0 ? slots.indexOf(null) : taken;
    const onclick = () =>
      slot < 0 ? tell(view.full) : put(view, slot, used ? null : { line: line.id, link: "", changes: {} });
    return h("button", { "data-id": `line:${line.id}`, "aria-pressed": used, onclick }, line.parts.join(""));
  });
  const bead = taken >= 0 && h("b.bead", { "aria-label": `line ${taken + 1}` }, String(taken + 1));
  return h(".line-token", { class: taken >= 0 && "used", role: "group" }, faces, bead);
}

/** @param {Composing} view */
function adjusting(view) {
  const slot = adjusted ?? -1;
  const placed = draftOf(view).slots[slot];
  if (!placed) return null;
  const close = () => adjust(null);
  const links = ["", ...view.links].map((link) => {
    const look = link === placed.link ? "gilt" : "plain";
    return plaque(`link:${link}`, link || "none", () => put(view, slot, { ...placed, link }), look);
  });
  const forms = (lineOf(view, placed)?.forms ?? []).map(([word, others]) => {
    const kept = Object.entries(placed.changes).filter(([changed]) => changed !== word);
    const now = new Map(Object.entries(placed.changes)).get(word) ?? word;
    const choices = [word, ...others].map((form) => {
      const changes = Object.fromEntries(form === word ? kept : [...kept, [word, form]]);
      return plaque(
        `form:${form}`,
        form,
        () => put(view, slot, { ...placed, changes }),
        form === now ? "gilt" : "plain",
      );
    });
    return h(".forms", {}, choices);
  });
  return overlay(
    "Adjust the line",
    close,
    h(
      ".sheet.adjusting",
      {},
      h("p.preview", { "aria-live": "polite" }, verse(spansOf(view, placed))),
      h(
        ".choices",
        {},
        h("h2", {}, "A linking word"),
        h(".links", {}, links),
        forms.length > 0 && [h("h2", {}, "Number and tense"), forms],
      ),
      plaque("done", "Done", close, "main"),
    ),
  );
}
