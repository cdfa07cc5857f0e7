// Elements over the picture: unseen buttons and a live region for screen readers, and fields that
// bring up a phone's keyboard. One that is seen holds text to select.

import { element, entries, place, screen, selectable } from "./elements.js";
import { frameNow, post } from "./frames.js";
import { composeAt } from "./keyboard.js";
import { tapUnder } from "./pointer.js";

const ANNOUNCEMENTS_KEPT = 20;
const FIELDS_PER_GADGET = 2;
const FIELDS_PER_ENTRY = 4;

const announcements = element("announcements");
const gadgets = element("gadgets");
/** @type {HTMLInputElement | undefined} The field whose string gadget has the game's focus. */
let focused;

/** @param {string} sentence */
export function announce(sentence) {
  announcements.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  if (announcements.childElementCount > ANNOUNCEMENTS_KEPT) announcements.firstChild?.remove();
}

/** @param {string} code */
export function setLanguage(code) {
  document.documentElement.lang = code;
}

/** @param {string[]} fields An area and a label for each gadget. */
export function setGadgets(...fields) {
  resize(gadgets, fields.length / FIELDS_PER_GADGET, newButton);
  for (const button of gadgets.querySelectorAll("button")) {
    const [area, label] = fields.splice(0, FIELDS_PER_GADGET);
    place(button, area);
    if (button.textContent !== label) button.textContent = label;
  }
}

/** @param {string[]} fields An area, a text, its secrecy and its focus for each string gadget. */
export function setTextEntries(...fields) {
  const wasTyping = entries.contains(document.activeElement);
  let focusedArea;
  focused = undefined;
  resize(entries, fields.length / FIELDS_PER_ENTRY, newField);
  for (const field of entries.querySelectorAll("input")) {
    const [area, text, isSecret, hasFocus] = fields.splice(0, FIELDS_PER_ENTRY);
    place(field, area);
    field.type = isSecret === "true" ? "password" : "text";
    if (field.value !== text) field.value = text;
    if (hasFocus === "true") [focused, focusedArea] = [field, area];
  }
  if (wasTyping) (focused ?? screen).focus();
  composeAt(focusedArea);
}

/**
 * @param {string} area
 * @param {string} text
 */
export function showSelectable(area, text) {
  place(selectable, area);
  Object.assign(selectable, { hidden: false, value: text });
  selectable.focus();
  selectable.select();
}

export function hideSelectable() {
  if (document.activeElement === selectable) screen.focus();
  Object.assign(selectable, { hidden: true, value: "" });
}

function newButton() {
  // Tab walks the game's own gadgets, so it need not walk these.
  const button = Object.assign(document.createElement("button"), { tabIndex: -1 });
  button.addEventListener("click", () => tapUnder(button));
  return button;
}

function newField() {
  const field = document.createElement("input");
  Object.assign(field, { tabIndex: -1, autocomplete: "off", spellcheck: false });
  // A phone would replace a name by a word that it knows.
  field.setAttribute("autocorrect", "off");
  field.addEventListener("focus", () => {
    if (field !== focused) tapUnder(field);
  });
  // The field's own caret cannot be seen, so it stays where the game draws one: at the end.
  field.addEventListener("click", () => (field.selectionStart = field.value.length));
  field.addEventListener("input", () => {
    post("edited", field.value);
    frameNow();
  });
  return field;
}

/**
 * Reuses the elements that are there, so that a screen reader or a keyboard keeps its place.
 * @param {HTMLElement} parent
 * @param {number} count
 * @param {() => HTMLElement} create
 */
function resize(parent, count, create) {
  if (count < parent.childElementCount && parent.contains(document.activeElement)) screen.focus();
  while (parent.childElementCount > count) parent.lastElementChild?.remove();
  while (parent.childElementCount < count) parent.append(create());
}
