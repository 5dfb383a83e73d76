// Haiku once a poem is sealed: waiting for the others, a reading, and its verdict.

import { h } from "./dom.js";
import { bar, face, offered, piece } from "./frame.js";
import { send } from "./link.js";
import { closerLook, haikuHead, prints, torii, verse } from "./prints.js";

/** @param {Span[][]} verses */
function slips(verses) {
  return verses.map((spans) => h(".row", {}, h("p.slip", {}, verse(spans))));
}

/** @param {Gathering} view */
export function gathering(view) {
  const poets = view.poets.map((poet) =>
    h("li", { class: poet.ready && "ready" }, face(poet), h("bdi", {}, poet.name), h("i", {}, poet.state)),
  );
  const nothing = () => undefined;
  return [
    h(
      "main.haiku.gathering",
      {},
      haikuHead(view, ""),
      prints(view.prints, "", nothing, nothing),
      view.verses.length > 0 && torii("", slips(view.verses)),
      h("ul.poets.note", { "aria-label": "The poets" }, poets),
    ),
    bar(view.say, view.buttons.map(offered)),
    closerLook(view.prints, nothing),
  ];
}

/** @param {Reading} view */
export function reading(view) {
  const over = view.screen === "verdict";
  const mine = view.prints.find((print) => print.markers.some((each) => each.name === view.me?.name));
  const found = view.kokeshi === view.secret;
  const mood = over ? (found ? "kokeshi_glad" : "kokeshi_sad") : "kokeshi";
  const news = [
    ...(over ? [h("h2.headline", { class: found && "found" }, piece(mood, "doll"), view.headline)] : []),
    ...(view.talk ?? []).map((each) => h("p.remark.note", {}, piece(each.face, "face", each.name), each.text)),
  ];
  /** @param {Print} print */
  const chooser = (print) => {
    const { act } = print;
    return act && print !== mine ? () => send(act, { replaceable: true }) : undefined;
  };
  /** @param {Print} print */
  const extras = (print) => [
    h(
      "span.markers",
      {},
      print.markers.map((each) => piece(each.face, "face", `${each.name}’s marker`)),
    ),
    print.symbol === view.kokeshi && piece(mood, "kokeshi", "The Kokeshi"),
    print.symbol === view.secret && h("b.label", {}, "The secret"),
  ];
  return [
    h(
      "main.haiku.reading",
      { class: over ? "over" : view.talk !== null && "with-talk" },
      haikuHead(view, mine?.symbol ?? ""),
      torii(view.secret ?? "", slips(view.verses), h("p.signed", {}, h("bdi", {}, view.poet.name), "’s poem")),
      prints(view.prints, view.secret ?? mine?.symbol ?? "", chooser, extras, view.cost),
      news.length > 0 && h("section.news", {}, news),
    ),
    bar(view.say, view.buttons.map(offered)),
    closerLook(view.prints, chooser),
  ];
}
