// What every screen is made of: the game's pieces, the head and the bar, and what a tap on a button does.

import { h } from "./dom.js";
import { isSending, link, send } from "./link.js";

const DOUBLE_TAP = 350; // milliseconds
const NOTE_SHOWN = 4000;

let note = "";
let noteTimer = 0;
let settling = false;

export function redraw() {
  link.onchange();
}

/** @param {string} text A refusal, shown for a moment. */
export function tell(text) {
  note = text;
  clearTimeout(noteTimer);
  if (text) noteTimer = setTimeout(() => tell(""), NOTE_SHOWN);
  redraw();
}

export function currentNote() {
  return note;
}

/** While it is, no tap commits anything: the second half of a double tap would land on the next screen. */
export function isBusy() {
  return settling || isSending();
}

export function settle() {
  settling = true;
  setTimeout(() => {
    settling = false;
    redraw();
  }, DOUBLE_TAP);
}

/** @param {Act} act */
export function commit(act) {
  if (isBusy()) return;
  settle();
  send(act);
  tell("");
}

/**
 * @param {string} name of a piece
 * @param {string} kind its class, which gives its size and the room for its shadow
 * @param {string} alt
 */
export function piece(name, kind, alt = "") {
  return h(`img.piece.${kind}`, { key: name, src: `/pieces/${name}.webp`, alt, onerror: hide });
}

/** Once the game has closed, a picture cannot be fetched. @param {Event} event */
function hide({ target }) {
  if (target instanceof HTMLElement) target.style.visibility = "hidden";
}

/** Fetches what a first tap will need, so that a line never lies on the Torii without its paper. */
export function prefetchPieces() {
  const pieces = "desk note slip token token_trace bead torii knob icon_right icon_brush tag_lit kokeshi";
  const buttons = ["plain", "gilt", "waiting"].map((look) => `button_${look}`);
  for (const name of [...pieces.split(" "), ...buttons]) new Image().src = `/pieces/${name}.webp`;
}

/** @param {Person} person */
export function face(person) {
  return piece(person.face, "face");
}

/**
 * @param {string} icon
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} id
 */
export function knob(icon, label, onclick, id = icon) {
  return h("button.knob", { key: id, "data-id": id, "aria-label": label, onclick }, piece(`icon_${icon}`, "icon"));
}

/**
 * @param {string} id
 * @param {string} label
 * @param {() => void} onclick
 * @param {"main" | "plain" | "gilt" | "waiting"} look
 */
export function plaque(id, label, onclick, look = "plain") {
  const state = { "aria-disabled": look === "waiting" || undefined, "aria-current": look === "gilt" || undefined };
  return h(`button.plaque.${look}`, { key: id, "data-id": id, onclick, ...state }, label);
}

/** @param {Offer} offer */
export function offered({ id, label, act, main, refusal }) {
  if (refusal) return plaque(id, label, () => tell(refusal), "waiting");
  return plaque(id, label, () => commit(act), main ? "main" : "plain");
}

/**
 * @param {View & { title: string }} view
 * @param {Child[]} extras
 */
export function head(view, ...extras) {
  return h(
    "header.head",
    {},
    view.me && face(view.me),
    h("h1", {}, h("bdi", {}, view.me?.name), h("small", {}, view.title)),
    extras,
  );
}

/**
 * One line on what to do, and the buttons that do it.
 * @param {string} say
 * @param {Child[]} buttons
 */
export function bar(say, buttons) {
  return h(
    "footer.bar",
    { class: buttons.length > 1 && "several" },
    h("p.say", {}, say),
    buttons.length > 0 && h(".buttons", {}, buttons),
  );
}

/**
 * @param {string} label
 * @param {() => void} close
 * @param {Child[]} children
 */
export function overlay(label, close, ...children) {
  /** @param {Event} event */
  const onclick = (event) => event.target === event.currentTarget && close();
  /** @param {Event} event */
  const onkeydown = (event) => event instanceof KeyboardEvent && event.key === "Escape" && close();
  const dialog = { role: "dialog", "aria-modal": true, "aria-label": label, tabindex: -1 };
  return h(".overlay", { key: "overlay", ...dialog, onclick, onkeydown }, children);
}
