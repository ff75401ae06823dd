// Building and patching elements. Strings only ever become text nodes, so no name can be markup.
import { withBase } from "./site.js";

/** The `on…` attributes that each element was made with, for `patch` to carry over. @type {WeakMap<Element, Attributes>} */
const handlersOf = new WeakMap();

/** @param {string} selector */
export const elementAt = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** `h("a.button", { href }, "Text")` makes an element. @type {Build} */
export const h = (spec, ...children) => {
	const [tag, ...classes] = spec.split(".");
	/** @type {any} */
	const element = /^(svg|path)$/.test(tag)
		? document.createElementNS("http://www.w3.org/2000/svg", tag)
		: document.createElement(tag);
	/** @param {Child} child */
	const add = (child) => {
		if (Array.isArray(child)) child.forEach(add);
		else if (child === false || child == null || child === "") return;
		else if (child instanceof Node || typeof child !== "object") element.append(child);
		else {
			for (const [name, value] of Object.entries(child))
				setAttribute(element, name, name === "href" && `${value}`.startsWith("/") ? withBase(`${value}`) : value);
		}
	};
	add(children);
	if (classes.length) element.classList.add(...classes);
	return element;
};

/** @param {HTMLElement} element @param {string} name @param {Attributes[string]} value */
function setAttribute(element, name, value) {
	if (name.startsWith("on")) {
		Object.assign(element, { [name]: value });
		handlersOf.set(element, { ...handlersOf.get(element), [name]: value });
	}
	// The content security policy allows styles only through the object model.
	else if (name === "style") element.style.cssText = `${value}`;
	else if (value === false || value == null) element.removeAttribute(name);
	else element.setAttribute(name, `${value}`);
}

/** @param {HTMLElement} old @param {HTMLElement} fresh */
function patchChildren(old, fresh) {
	const wanted = [...fresh.childNodes];
	while (old.childNodes.length > wanted.length) old.lastChild?.remove();
	wanted.forEach((node, index) => {
		const twin = /** @type {HTMLElement} */ (old.childNodes[index]);
		if (!twin) old.append(node);
		else if (twin.nodeName !== node.nodeName) twin.replaceWith(node);
		else if (node instanceof Element) {
			const model = /** @type {HTMLElement} */ (node);
			for (const name of new Set([...twin.getAttributeNames(), ...model.getAttributeNames()])) {
				if (twin.getAttribute(name) !== model.getAttribute(name)) setAttribute(twin, name, model.getAttribute(name));
			}
			const handlers = handlersOf.get(model);
			for (const name in { ...handlersOf.get(twin), ...handlers }) setAttribute(twin, name, handlers?.[name] ?? null);
			if (twin instanceof HTMLInputElement) twin.checked = model.hasAttribute("checked");
			patchChildren(twin, model);
		} else if (twin.nodeValue !== node.nodeValue) twin.nodeValue = node.nodeValue;
	});
}

/**
 * Give an element new content but keep its nodes, so that a push spoils no click, focus or typing.
 * @param {HTMLElement} element @param {Child[]} children
 */
export const patch = (element, ...children) => patchChildren(element, h("div", children));

/** Give an element these very nodes. @param {HTMLElement} element @param {Child[]} children */
export const fill = (element, ...children) => element.replaceChildren(...h("div", children).childNodes);

/** A drawing on a 24 by 24 grid. @param {string} d */
export const glyph = (d) => h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d }));
