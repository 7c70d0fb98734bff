// Questions, the sheet of further buttons, lines to type, and files to open.

import { all, around, one } from "./dom.js";
import { notify } from "./effects.js";
import { send } from "./link.js";

/** @param {ParentNode} within */
const lineOf = (within) => /** @type {HTMLInputElement | null} */ (one("[name=words]", within));

/** @param {HTMLElement | null} form @param {string} kind */
function sendLine(form, kind) {
  if (form) send({ [kind]: [form.dataset.writes, lineOf(form)?.value] });
}

export function closeDialogs() {
  for (const dialog of all("dialog[open]:not(#question)")) /** @type {HTMLDialogElement} */ (dialog).close();
}

/** @param {HTMLElement | null} dialog @param {string} [begun] What has been typed or pasted already. */
export function openDialog(dialog, begun) {
  if (!(dialog instanceof HTMLDialogElement)) return;
  closeDialogs();
  dialog.querySelector("form")?.reset();
  dialog.showModal();
  const line = lineOf(dialog);
  if (!line) return;
  line.value = begun ?? line.value;
  line.setSelectionRange(line.value.length, line.value.length);
}

/** A live line that is given up gets back what it had. @param {HTMLElement | null} dialog */
export function cancelDialog(dialog) {
  const form = dialog?.querySelector("form");
  form?.reset();
  if (form?.matches("[data-live]")) sendLine(form, "Draft");
  if (dialog?.id === "question") send({ Do: "back" });
  closeDialogs();
}

/** After each frame. */
export function showQuestion() {
  const question = one("#question:not([open])");
  if (question) openDialog(question);
}

/** @param {File | undefined} file */
function sendFile(file) {
  const chooser = one("#file");
  if (!file || !chooser) return;
  if (file.size > Number(chooser.dataset.largest)) notify(chooser.dataset.refusal ?? "", "said");
  else send({ File: { name: file.name, bytes: [] } }, file);
}

addEventListener("submit", (event) => {
  event.preventDefault();
  sendLine(around(event, "form"), "Write");
  closeDialogs();
});

addEventListener("input", (event) => sendLine(around(event, "form[data-live]"), "Draft"));

addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.type !== "file") return;
  sendFile(target.files?.[0]);
  target.value = "";
});

addEventListener(
  "cancel",
  (event) => {
    if (!(event.target instanceof HTMLDialogElement)) return;
    event.preventDefault();
    cancelDialog(event.target);
  },
  true,
);

addEventListener("paste", (event) => {
  const dialog = one("dialog[data-on-paste]");
  if (!dialog || one("dialog[open]")) return;
  event.preventDefault();
  openDialog(dialog, event.clipboardData?.getData("text/plain"));
});

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  sendFile(event.dataTransfer?.files[0]);
});
