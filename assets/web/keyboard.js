// Keys, as the keyboard's layout gives them.

import { post } from "./frames.js";

/** Reload, the address bar, full screen and the developer tools stay with the browser. */
const BROWSER_KEYS = ["F5", "F6", "F11", "F12"];
/** So do these letters with Ctrl or Cmd. V comes back to us as a paste. */
const BROWSER_COMMANDS = "lnqrtvw";
const GAME_KEYS = /^(Arrow\w+|Page\w+|F\d+|Home|End|Enter|Escape|Tab|Backspace|Delete)$/;
/** While a field has the focus, every other key edits its text. */
const KEYS_THAT_LEAVE_A_FIELD = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"];

export function watchKeyboard() {
  addEventListener("keydown", (event) => {
    const isEditing = event.target instanceof HTMLInputElement;
    if (event.isComposing || (isEditing && !KEYS_THAT_LEAVE_A_FIELD.includes(event.key))) return;
    const stroke = strokeOf(event);
    if (!stroke) return;
    event.preventDefault();
    post(...stroke);
  });
}

/**
 * @param {KeyboardEvent} event
 * @returns {[string, string] | undefined}
 */
function strokeOf({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  // Windows reports AltGr, which types ordinary characters, as Ctrl with Alt.
  if ((ctrlKey || metaKey) && !altKey) {
    const letter = key.toLowerCase();
    const isOurs = /^[a-z]$/.test(letter) && !shiftKey && !BROWSER_COMMANDS.includes(letter);
    return isOurs ? ["command", letter] : undefined;
  }
  if ([...key].length === 1) return ["character", key];
  if (altKey || BROWSER_KEYS.includes(key) || !GAME_KEYS.test(key)) return undefined;
  return ["key", key === "Tab" && shiftKey ? "BackTab" : key];
}
