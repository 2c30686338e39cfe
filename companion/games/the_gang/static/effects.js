// What a player does to their hand as they show it: a tool, or an effect that a tool's text asks for.

import { el, say } from "../../../static/core.js";
import { cardButton, face, RANKS, slideUp, SUITS } from "./cards.js";

const stepped = (card, step) => RANKS.at((RANKS.indexOf(card[0]) + step) % RANKS.length) + card[1];

// For each tool: how many cards it may change, and each choice as [its value, the card it makes].
const TOOLS = {
  "lock-pick": { most: 1, choices: (card) => [-1, 1].map((step) => [step, stepped(card, step)]) },
  "smoke-grenade": { most: 2, choices: (card) => SUITS.filter((suit) => suit !== card[1]).map((suit) => [suit, card[0] + suit]) },
};

export const hasEffects = ({ table }, seat) => table.players[seat].tools.length + table.effects.length > 0;

/** The tool that this seat has announced, while it changes none of their cards. */
function unapplied(draft, seat) {
  const { announced } = draft.table.players[seat];
  return announced && !draft.hand(seat)[announced.replace("-", "_")] && announced;
}

/** Asks what the tool does that this seat has played, on whichever phone. */
function question(draft, seat) {
  const [tool, { otherTool }] = [unapplied(draft, seat), draft.table.players[seat]];
  const onclick = ({ currentTarget }) => currentTarget.closest("[data-hand]").querySelector(".effects").click();
  if (tool) return [el("button", { class: "tool-question wide", onclick }, say("gang.effect.which-card", { tool: say(`tool.${tool}.name`) }))];
  return otherTool ? [el("span", { class: "notice warn" }, say("gang.effect.other-tool", { tool: otherTool }))] : [];
}

/** What is in force for this seat, as tags. */
export function effectTags(draft, seat) {
  const hand = draft.hand(seat);
  const tools = Object.entries(TOOLS).flatMap(([tool, { choices }]) =>
    Object.entries(hand[tool.replace("-", "_")] ?? {}).map(([card, value]) => {
      const [, made] = choices(card).find(([choice]) => choice === value);
      return el("span", { class: "change" }, say(`tool.${tool}.name`), face(card), "→", face(made));
    }));
  const flags = ["muscle", "extra_card", "left_out"].filter((effect) => hand[effect]);
  return [...question(draft, seat), ...tools, ...flags.map((effect) => el("span", { class: "tag" }, say(`gang.effect.${effect}`)))];
}

export function pickEffects(draft, seat, changed) {
  const { players, effects } = draft.table;
  const mine = draft.effectsOf(seat);

  function toolSection(tool, update) {
    const [effect, { most, choices }] = [tool.replace("-", "_"), TOOLS[tool]];
    const [pocket, changes] = [draft.places(`pocket-${seat}`).flat(), draft.changes(seat, effect)];
    const choose = (card, value) => () => {
      const others = Object.entries(changes).filter(([other]) => other !== card);
      // A player has one tool.
      for (const each of Object.keys(TOOLS)) delete mine[each.replace("-", "_")];
      mine[effect] = Object.fromEntries(changes[card] === value ? others : [...others, [card, value]].slice(-most));
      update();
    };
    const line = (card) => el("div", { class: "cards" }, face(card), "→",
      choices(card).map(([value, made]) => cardButton(made, { "aria-pressed": String(changes[card] === value), onclick: choose(card, value) })));
    return el("section", { class: "stack", "data-tool": tool }, el("h3", {}, say(`tool.${tool}.name`)),
      pocket.length ? pocket.map(line) : el("p", { class: "muted" }, say("gang.ui.cards-first")));
  }

  function flag(effect, update) {
    const toggle = () => {
      const on = !mine[effect];
      for (const theirs of Object.values(draft.effects)) delete theirs[effect];
      mine[effect] = on;
      update();
    };
    return el("button", { "aria-pressed": String(Boolean(mine[effect])), onclick: toggle }, say(`gang.effect.${effect}`));
  }

  slideUp(({ update, close }) => {
    const both = () => [changed(), update()];
    return [
      say("gang.ui.effects-of", { name: players[seat].name }),
      players[seat].tools.map((tool) => toolSection(tool, both)),
      players[seat].announced && el("button", { "data-event": JSON.stringify({ type: "keep-tool", seat }), onclick: close }, say("gang.effect.keep-tool")),
      el("div", { class: "choices two" }, effects.map((effect) => flag(effect, both))),
    ];
  });
}
