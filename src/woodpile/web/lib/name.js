// The name that a person goes by. The browser remembers it.

import { h } from "./dom.js";
import { setting } from "./settings.js";
import { t } from "./words.js";

const LONGEST = 24;
export const ownName = setting("name", null, "");

export function nameField() {
  const field = h("input", {
    type: "text",
    id: "own-name",
    required: "",
    maxlength: LONGEST,
    autocomplete: "nickname",
    value: ownName.value,
  });
  field.addEventListener("input", () => ownName.choose(field.value));
  return { label: h("label", { for: field.id }, t("Your name")), field };
}

/** @param {string} action The button's label. @param {(name: string) => void} submit */
export function nameForm(action, submit) {
  const { label, field } = nameField();
  const form = h(
    "form",
    { class: "name-form" },
    label,
    field,
    h("button", { class: "button primary" }, action),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(field.value);
  });
  return form;
}
