// What the desktop sends. The page shows it, and sends acts back without reading them.

type Act = Record<string, unknown>;
type Person = { name: string; face: string };
type Offer = { id: string; label: string; act: Act; main: boolean; refusal: string };
type Sent = { run: string; serial: number; say: string; me?: Person; turn?: string };

type Joining = Sent & { screen: "join" };
type Waiting = Sent & { screen: "waiting"; name: string; players: Person[] };
type Row = { players: Person[]; name: string; points: string; won: boolean };
type Ending = Sent & { screen: "ending"; title: string; picture: string; rows: Row[] };

type Span = { text: string; added: boolean };
type Line = { id: string; parts: string[]; forms: [string, string[]][] };
type Verse = { line: string; link: string; changes: Record<string, string> };
type Draft = { symbol: string; slots: (Verse | null)[] };
type Print = { symbol: string; picture: string; markers: Person[]; act?: Act };
type Track = { face: string; count: string; about: string };
type HaikuTable = Sent & { title: string; buttons: Offer[]; tracks: Track[]; prints: Print[] };
type Composing = HaikuTable & {
  screen: "composing";
  poem: string;
  hand: Line[][];
  links: string[];
  full: string;
  pairs: string;
  drawn: boolean;
  draft: Draft;
};
type Gathering = HaikuTable & {
  screen: "gathering";
  poets: (Person & { state: string; ready: boolean })[];
  verses: Span[][];
};
type Reading = HaikuTable & {
  screen: "reading" | "verdict";
  poet: Person;
  verses: Span[][];
  kokeshi: string;
  talk: (Person & { text: string })[] | null;
  cost?: string;
  secret?: string;
  headline?: string;
};

type SmallCard = { id: string; name: string };
type Card = SmallCard & { suit: string; coin: { text: string; metal: string } | null; blue: boolean };
type Takes = Record<string, Act>;
type HeldCard = Card & { note: string; refusal: string; takes?: Takes; play?: Offer };
type Side = {
  mark: number;
  players: (Person & { role: string; due: boolean })[];
  points: string;
  about: string;
  captures: SmallCard[][];
};
type Hand = Sent & {
  screen: "hand";
  title: string;
  due: boolean;
  buttons: Offer[];
  hand: HeldCard[];
  table: (Card | null)[];
  takes: Takes;
  pending: Card | null;
  pile: number;
  log: string[];
  yaku: { id: string; text: string; cards: SmallCard[] }[];
  stakes?: string[];
  sides: Side[];
};
type Count = Sent & {
  screen: "count";
  title: string;
  buttons: Offer[];
  verdict: string;
  notes: string;
  sides: (Row & { lines: { text: string; points: string; cards: SmallCard[] }[]; tally: string })[];
};

type View = Joining | Waiting | Ending | Composing | Gathering | Reading | Hand | Count;

// The page's own.

type Attribute = string | number | boolean | undefined | ((event: Event) => void);
type Tag = { tag: string; attributes: Record<string, Attribute>; children: (Tag | string)[] };
type Child = Tag | string | false | null | undefined | Child[];
