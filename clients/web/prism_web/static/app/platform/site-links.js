// Whom to ask about this site, and where to read what it stores.
import { h } from "./dom.js";
import { rich, tr } from "./messages.js";
import { site } from "./site.js";

/** The operator's contact, as a link if it is an address of either kind. */
export function contactLine() {
	const { contact } = site;
	const href = /^https?:\/\/\S+$/.test(contact) ? contact : /^[^\s@:]+@[^\s@]+$/.test(contact) && `mailto:${contact}`;
	const shown = h("bdi", contact);
	return contact && rich("Contact: {contact}", { contact: href ? h("a", { href }, shown) : shown });
}

export const siteLinks = () =>
	h("p.quiet.small", h("a", { href: "/privacy" }, tr("Privacy")), site.contact && [" · ", contactLine()]);
