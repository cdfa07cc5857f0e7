// What a player does often, in the page or in the window.

import { readdirSync, readFileSync } from "node:fs";

const ENGLISH = new URL("../../assets/text/en/", import.meta.url);
const LINES = readdirSync(ENGLISH, { recursive: true })
  .filter((path) => path.endsWith(".txt"))
  .flatMap((topic) => readFileSync(new URL(topic, ENGLISH), "utf8").split("\n"));

/** Matches any English text of these keys, whatever fills its blanks. */
export function textOf(...keys) {
  const isWanted = (line) => keys.some((key) => line.startsWith(`${key} =`));
  const variants = LINES.filter(isWanted).map((line) =>
    line
      .slice(line.indexOf("=") + 1)
      .trim()
      // The mark of a taunt is heard, and not shown.
      .replace(/~$/, "")
      .replace(/[.*+?^$()|[\]]/g, "\\$&")
      .replace(/\{\w+\}/g, ".+"),
  );
  if (variants.length === 0) throw new Error(`there is no text for ${keys}`);
  return new RegExp(variants.join("|"));
}

export const LEGAL_MOVE = /^[a-h][1-8], legal move/;

/** Gets past the page's first screen. The window's boot is skipped when it opens. */
export async function insertDisk(game) {
  if (game.isPage) await game.click(textOf("disk.insert"));
}

/** Clicks the cycle gadget `name` until its value begins with `value`. */
export async function choose(game, name, value) {
  for (;;) {
    const { label } = await game.see(new RegExp(`^${name}: `));
    if (label.startsWith(`${name}: ${value}`)) return;
    await game.click(label);
    await game.lose(label);
  }
}

/** From the title to the New game requester. */
export async function openNewGame(game) {
  await game.click("New game…");
  await game.see("1 player");
}

/** From a first start to the New game requester, with the pauses between moves switched off. */
export async function startInstantly(game) {
  await insertDisk(game);
  await game.see("Play");
  await openMenuItem(game, "Options", "All options…");
  await choose(game, "Speed", "Instant");
  await game.click("OK");
  await openNewGame(game);
}

/** Restarts, and goes from the title back to the game under way. */
export async function restartAndContinue(game) {
  await game.restart();
  await insertDisk(game);
  await game.click("Continue");
  await game.see(LEGAL_MOVE);
}

/** Opens the rest of the New game requester, unless it is open. */
export async function showMore(game) {
  const { label } = await game.see(/^(More…|Begins: )/);
  if (label === "More…") await game.click(label);
}

/** Fills in the New game requester, as in `{ Level: "Giga 2" }`, and starts the game. */
export async function beginGame(game, choices = {}) {
  await showMore(game);
  for (const [name, value] of Object.entries({ Begins: "Guest", ...choices })) {
    await choose(game, name, value);
  }
  await game.click("Play");
  await game.see(LEGAL_MOVE);
}

/** The same for two people, from the Othello start. */
export async function beginGameOfTwo(game, choices = {}) {
  await game.click("2 players");
  await game.see(/^Against: /);
  await beginGame(game, { Start: "Othello", ...choices });
}

/** Clicks each square as soon as it is a legal move. */
export async function play(game, ...squares) {
  for (const square of squares) {
    const label = new RegExp(`^${square}, legal move`);
    await game.click(label);
    await game.lose(label);
  }
}

/** Ends the game early, and waits for its final evaluation. */
export async function stopGame(game) {
  await game.click("End", "Stop");
  await game.hear(textOf("verdict.not-counted"));
}

/** Plays the first legal move and returns its square. */
export async function playAnyMove(game) {
  const square = (await game.see(LEGAL_MOVE)).label.slice(0, 2);
  await play(game, square);
  return square;
}

/** Plays, and passes when told to, up to the final evaluation. */
export async function playToTheEnd(game) {
  const mustPass = textOf("turn.you-must-pass");
  let passes = (await game.heard(mustPass)).length;
  const isToldToPass = async () => (await game.heard(mustPass)).length > passes;
  for (;;) {
    await game.until(async () => (await game.find(/legal move|^Play again$/)) || isToldToPass());
    if (await game.find("Play again")) return;
    if (await isToldToPass()) {
      passes += 1;
      await game.click("Pass");
    } else {
      await playAnyMove(game);
    }
  }
}

/** From the evaluation to the rematch. After a first win the opponent asks for a name on the way. */
export async function playAgain(game, isFirstWin) {
  const { label } = await game.see(/^(Play again|Stay Guest)$/);
  await game.click(label);
  if (isFirstWin) await game.click(label === "Play again" ? "Stay Guest" : "Play again");
}

/** The labels of the squares that hold a disc. */
export async function discs(game) {
  const labels = (await game.gadgets()).map((gadget) => gadget.label);
  return labels.filter((label) => /^[a-h][1-8], (green|red)/i.test(label));
}

/** Plays `moves` of one's own against the computer, which must answer each. */
export async function exchangeMoves(game, moves) {
  for (let move = 0; move < moves; move += 1) {
    await game.hear(new RegExp(` plays ${await playAnyMove(game)}\\. `));
    await game.hear(/ plays [a-h][1-8]\. /);
  }
}

/** Works an item of a menu. On a phone the menus lie behind one gadget. */
export async function openMenuItem(game, menu, item) {
  if (await game.find("Menu")) await game.click("Menu");
  await game.click(menu, item);
}

/** From the board to the empty field for a new player's name. */
export async function openNameField(game) {
  await openMenuItem(game, "Players", textOf("players.menu"));
  await game.click("Add");
  await game.see(/^Name: /);
}
