// Requests to the server.

import { t } from "./words.js";

/** Returns the answer, or throws an error whose message can be shown. A file is sent as it is.
 * @param {string} path @param {object} [body] @param {string} method @returns {Promise<any>} */
export async function ask(path, body, method = body ? "POST" : "GET") {
  const content = body instanceof Blob ? { body } : body && { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(`/api/${path}`, { method, ...content });
    answer = await response.json();
  } catch {
    throw new Error(t("The server does not answer. Is Woodpile still running?"));
  }
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

let starting = false;
addEventListener("pageshow", () => (starting = false));

/** Opens a table and goes to it.
 * @param {import("./types.js").Wanted} wanted @param {(problem: string) => void} complain */
export async function startMatch(wanted, complain) {
  if (starting) return;
  starting = true;
  try {
    location.assign(`/table/${(await ask("tables", wanted)).id}`);
  } catch (error) {
    starting = false;
    complain(/** @type {Error} */ (error).message);
  }
}

/** The rule page, with these options pointed out.
 * @param {string} game @param {Record<string, import("./types.js").Value>} options */
export function rulesAddress(game, options = {}) {
  const query = String(new URLSearchParams(Object.entries(options).map(([name, value]) => [name, String(value)])));
  return `/rules/${game}${query && `?${query}`}`;
}
