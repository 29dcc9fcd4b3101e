// Chinese names are an ornament. Without a font for them they are left out, not shown as boxes.

/** @param {string} character */
function drawing(character) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 24, height: 24 });
  const pen = canvas.getContext("2d");
  if (!pen) return character;
  pen.font = "20px serif";
  pen.fillText(character, 0, 20);
  return canvas.toDataURL();
}

export const hasCjkFont = drawing("天") !== drawing("九");

document.documentElement.classList.toggle("no-cjk", !hasCjkFont);
