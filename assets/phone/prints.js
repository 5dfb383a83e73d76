// What Haiku's screens share: the head with its tracks, the six prints, the closer look, and the Torii.

import { h } from "./dom.js";
import { head, knob, overlay, piece, plaque, redraw } from "./frame.js";

/** @type {number | null} */
let enlarged = null;

/** @param {number | null} index */
function enlarge(index) {
  enlarged = index;
  redraw();
}

/**
 * @param {Print[]} all
 * @param {string} symbol of the one to begin with, if any
 */
function enlargeFrom(all, symbol) {
  const index = all.findIndex((print) => print.symbol === symbol);
  enlarge(Math.max(0, index));
}

export function stopLooking() {
  enlarged = null;
}

/**
 * @param {Composing | Gathering | Reading} view
 * @param {string} chosen the Symbol of the print that is enlarged first
 */
export function haikuHead(view, chosen) {
  return head(
    view,
    h(
      ".tracks",
      {},
      view.tracks.map((track) =>
        h(".track", { role: "img", "aria-label": track.about }, piece(`portrait_${track.face}`, "face"), track.count),
      ),
    ),
    knob("zoom", "Enlarge the prints", () => enlargeFrom(view.prints, chosen)),
  );
}

/** @param {Print} print */
function picture(print) {
  if (!print.picture) return h("i", {}, "picture missing");
  return h("img.picture", { key: print.picture, src: print.picture, alt: "" });
}

/**
 * A tap chooses a print. Where there is nothing to choose, or it is chosen already, a tap enlarges it.
 * @param {Print[]} all
 * @param {string} framed
 * @param {(print: Print) => (() => void) | undefined} chooser
 * @param {(print: Print) => Child} extras
 * @param {string} caption
 */
export function prints(all, framed, chooser, extras, caption = "") {
  return h(
    "section.prints",
    { "aria-label": "The six prints" },
    all.map((print, index) =>
      h(
        "button.print",
        {
          "data-id": `print:${print.symbol}`,
          "aria-pressed": print.symbol === framed,
          onclick: chooser(print) ?? (() => enlarge(index)),
        },
        picture(print),
        piece(`symbol_${print.symbol}`, "symbol", `The ${print.symbol} print`),
        extras(print),
      ),
    ),
    caption && h("p.caption", {}, caption),
    h(
      "button.caption.enlarge",
      { key: "enlarge", "data-id": "enlarge", onclick: () => enlargeFrom(all, framed) },
      piece("icon_zoom", "icon"),
      "See the prints large",
    ),
  );
}

/**
 * @param {Print[]} all
 * @param {(print: Print) => (() => void) | undefined} chooser
 */
export function closerLook(all, chooser) {
  const index = enlarged ?? -1;
  const print = all[index];
  if (!print) return null;
  const close = () => enlarge(null);
  const choose = chooser(print);
  const chooseAndClose = () => {
    choose?.();
    close();
  };
  return overlay(
    "A closer look",
    close,
    h(
      ".closer",
      {},
      h(".mount", {}, picture(print)),
      h(
        ".controls",
        {},
        h(
          ".turner",
          {},
          knob("left", "Previous print", () => enlarge((index + all.length - 1) % all.length)),
          piece(`symbol_${print.symbol}`, "symbol", `The ${print.symbol} print`),
          knob("right", "Next print", () => enlarge((index + 1) % all.length)),
        ),
        choose && plaque("choose", "Choose this", chooseAndClose, "main"),
        plaque("close", "Close", close),
      ),
    ),
  );
}

/** @param {Span[]} spans */
export function verse(spans) {
  return h(
    "bdi",
    {},
    spans.map((span) => (span.added ? h("em", {}, span.text) : span.text)),
  );
}

/**
 * @param {string | null} symbol of the Print token; empty while it lies face down, and null if there is none
 * @param {Child[]} rows
 */
export function torii(symbol, ...rows) {
  const token = symbol ? piece(`print_token_${symbol}`, "token", `The ${symbol} token`) : piece("print_token", "token");
  return h("section.torii", { "aria-label": "The poem" }, h(".notch", {}, symbol !== null && token), rows);
}
