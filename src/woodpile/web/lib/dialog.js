import { button, h } from "./dom.js";
import { t } from "./words.js";

/**
 * Shows a modal dialog until it is closed.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  const close = button("button quiet", t("Close"), () => dialog.close());
  const dialog = h(
    "dialog",
    { "aria-labelledby": "dialog-title" },
    h("div", { class: "dialog-head" }, h("h2", { id: "dialog-title" }, title), close),
    h(
      "div",
      { class: "dialog-body", tabindex: 0, role: "group", "aria-labelledby": "dialog-title" },
      ...content,
    ),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
