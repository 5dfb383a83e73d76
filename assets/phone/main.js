// Draws whatever the desktop last sent.

import { composing, stopAdjusting } from "./composing.js";
import { h, patch } from "./dom.js";
import { ending, joining, resting, waiting } from "./door.js";
import { currentNote, isBusy, prefetchPieces, tell } from "./frame.js";
import { count, hand } from "./hanafuda.js";
import { connect, link } from "./link.js";
import { stopLooking } from "./prints.js";
import { gathering, reading } from "./reading.js";

const LOST = "Looking for the table… Nothing is lost. Is this phone still on the same Wi-Fi?";
const UNSEATED = {
  connecting: "Finding the table…",
  seated: "Finding the table…",
  lost: LOST,
  closed: "The game was closed at the computer. This page will carry on when the game does.",
};

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));
let shown = "";
let wasDue = false;
/** @type {Element | null} */
let opener = null;

/**
 * @param {View | null} view
 * @returns {Child}
 */
function screen(view) {
  switch (view?.screen) {
    case "join":
      return joining(view.say);
    case "waiting":
      return waiting(view);
    case "ending":
      return ending(view);
    case "composing":
      return composing(view);
    case "gathering":
      return gathering(view);
    case "reading":
    case "verdict":
      return reading(view);
    case "hand":
      return hand(view);
    case "count":
      return count(view);
    case undefined:
      if (link.state !== "stranger") return resting(UNSEATED[link.state]);
      return joining(link.token ? "This phone has no seat. Give your name to ask for one." : "Play from this phone.");
  }
}

function draw() {
  const { view } = link;
  const name = view?.screen ?? (link.state === "stranger" ? "join" : link.state);
  const arrived = name !== shown;
  if (arrived) {
    shown = name;
    stopLooking();
    stopAdjusting();
  }
  const note = view && link.state === "lost" ? LOST : currentNote();
  const state = { "data-screen": name, "data-turn": view?.turn, "data-busy": isBusy() };
  patch(page, [
    h(".screen", { key: name, ...state }, screen(view)),
    note && h("p.note.notice", { role: "alert" }, note),
  ]);
  patch(spoken, view?.say);
  keepFocusInOverlay();
  if (arrived && name === "verdict") showRemarks();
  const due = view?.screen === "hand" && view.due;
  if (due && !wasDue) callToTurn();
  wasDue = due;
}

function keepFocusInOverlay() {
  const overlay = page.querySelector(".overlay");
  if (overlay instanceof HTMLElement && !overlay.contains(document.activeElement)) {
    opener ??= document.activeElement;
    overlay.focus();
  }
  for (const beneath of page.querySelectorAll("main, footer")) beneath.toggleAttribute("inert", overlay !== null);
  if (!overlay && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  if (!overlay) opener = null;
}

/** As far as the prints can stay in sight. */
function showRemarks() {
  if (!page.querySelector(".remark")) return;
  for (const part of [".news", ".prints"]) page.querySelector(part)?.scrollIntoView({ block: "nearest" });
}

function callToTurn() {
  page.querySelector(".hand")?.scrollIntoView({ block: "nearest" });
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
}

link.onchange = draw;
link.onrefusal = tell;
draw();
connect();
addEventListener("load", prefetchPieces);
