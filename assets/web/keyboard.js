// Keys as the keyboard's layout gives them, handed to macroquad.

import { element, isField, place, screen } from "./elements.js";
import { feed, frameNow, post, touched } from "./frames.js";

/** Reload, the address bar, full screen and the developer tools stay with the browser. */
const BROWSER_KEYS = ["F5", "F6", "F11", "F12"];
/** So do these letters with Ctrl or Cmd. V comes back to us as a paste. */
const BROWSER_COMMANDS = "lnqrtvw";
const GAME_KEYS = /^(Arrow\w+|Page\w+|F\d+|Home|End|Enter|Escape|Tab|Backspace|Delete)$/;
/** While a field has the focus, every other key works on its text. */
const KEYS_THAT_LEAVE_A_FIELD = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"];
/** Safari's only sign that an input method has taken a key. */
const COMPOSING_KEY_CODE = 229;
/** miniquad's number for this modifier. */
const SHIFT = 1;

/** Dead keys and input methods only work in a real field. This one passes on what they type. */
const composer = /** @type {HTMLInputElement} */ (element("composer"));

export function watchKeyboard() {
  addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
    if (isField(event.target) && !KEYS_THAT_LEAVE_A_FIELD.includes(event.key)) return;
    if (!takeKey(event)) return;
    event.preventDefault();
    frameNow();
  });
  composer.addEventListener("compositionend", takeComposed);
  composer.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) takeComposed();
  });
  // A click on the picture moves the focus there. A hidden element does not take it.
  screen.addEventListener("focus", () => composer.focus());
}

/**
 * A finger has the fields of accessibility.js instead, so that no keyboard comes up unasked.
 * @param {string | undefined} area That of the string gadget with the focus, if there is one.
 */
export function composeAt(area) {
  const hadFocus = document.activeElement === composer;
  composer.hidden = area === undefined || touched.matches;
  if (area !== undefined) place(composer, area);
  if (composer.hidden && hadFocus) screen.focus();
  else if (document.activeElement === screen) composer.focus();
}

/**
 * Returns whether the key was the game's.
 * @param {KeyboardEvent} event
 */
function takeKey({ key, code, ctrlKey, metaKey, altKey, shiftKey, repeat }) {
  // Alt is the browser's. What it types on a Mac comes through the composer.
  if (altKey && !ctrlKey) return false;
  // Windows reports AltGr, which types ordinary characters, as Ctrl with Alt.
  if ((ctrlKey || metaKey) && !altKey) {
    const letter = shortcutLetter(key, code);
    if (!letter || shiftKey || BROWSER_COMMANDS.includes(letter)) return false;
    post(repeat ? "commandHeld" : "command", letter);
  } else if ([...key].length === 1) {
    if (repeat) post("characterHeld", key);
    else type(key);
  } else {
    if (altKey || BROWSER_KEYS.includes(key) || !GAME_KEYS.test(key)) return false;
    feed((game) => game.key_down(into_sapp_keycode(key), shiftKey ? SHIFT : 0, repeat));
  }
  return true;
}

/**
 * The letter on the key. In another alphabet, the Latin one that shares its place.
 * @param {string} key
 * @param {string} code
 */
function shortcutLetter(key, code) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^\p{Letter}$/u.test(key) ? /^Key(.)$/.exec(code)?.[1].toLowerCase() : undefined;
}

function takeComposed() {
  type(composer.value);
  composer.value = "";
  frameNow();
}

/** @param {string} text */
function type(text) {
  for (const character of text) feed((game) => game.key_press(Number(character.codePointAt(0))));
}
