// Making elements. Text only ever goes in as text.

/**
 * An attribute that is undefined is left out, and so is a child that is empty.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    // A page may forbid style attributes, but not what a script sets.
    if (name === "style") node.style.cssText = String(value ?? "");
    else if (value !== undefined) node.setAttribute(name, String(value));
  }
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * A drawing that a screen reader passes over.
 * @param {string} viewBox
 * @param {Record<string, string>} paths By their class.
 */
export function drawing(viewBox, paths) {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  for (const [name, outline] of Object.entries(paths)) {
    const path = svg.appendChild(document.createElementNS(space, "path"));
    path.setAttribute("class", name);
    path.setAttribute("d", outline);
  }
  return svg;
}

/**
 * A message of the scene, with its places filled.
 * @param {string} message
 * @param {Record<string, string | number>} places
 */
export const filled = (message, places) =>
  message.replace(/\{(\w+)\}/g, (_, name) => String(places[name]));

/**
 * A notebook would take any key but Ctrl-S as an order to cut, move or run its cells.
 * @param {KeyboardEvent} event
 */
export function keepKey(event) {
  if (!((event.ctrlKey || event.metaKey) && event.key === "s")) event.stopPropagation();
}
