// How far the learner has come in each lesson, kept in the browser.

/**
 * @typedef {{name: string, title: string, steps: number}} Heading
 * @typedef {{game: string, title: string, native: string, summary: string, after: string | null, lessons: Heading[]}} Course
 * @typedef {{done: boolean, answers: string[]}} Progress `answers` has one for each step passed since the lesson was last begun.
 */

/** @param {string} game @param {string} lesson */
const keyOf = (game, lesson) => `woodpile-lesson-${game}/${lesson}`;

/** @param {string} game @param {string} lesson @returns {Progress} */
export function progressIn(game, lesson) {
  try {
    const { done, answers } = JSON.parse(localStorage.getItem(keyOf(game, lesson)) ?? "");
    return { done: done === true, answers: answers.map(String) };
  } catch {
    // Nothing is stored, or storage is switched off.
    return { done: false, answers: [] };
  }
}

/** @param {string} game @param {string} lesson @param {Partial<Progress>} news */
export function remember(game, lesson, news) {
  try {
    localStorage.setItem(keyOf(game, lesson), JSON.stringify({ ...progressIn(game, lesson), ...news }));
  } catch {
    // Storage is switched off, so the lesson starts afresh next time.
  }
}

/** The first lesson that is still to do, if any. @param {Course} course */
export const nextLesson = ({ game, lessons }) => lessons.find(({ name }) => !progressIn(game, name).done);

/** @param {Course} course */
export const begun = ({ game, lessons }) => lessons.map(({ name }) => progressIn(game, name)).some(({ done, answers }) => done || answers.length > 0);

/** @param {Course} course @param {Heading} lesson */
export const lessonAddress = ({ game }, { name }) => `/learn/${game}/${name}`;
