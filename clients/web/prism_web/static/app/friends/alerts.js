// What my notices show on every page: their count in the menu, and an invitation to race.
import { callBack } from "../platform/calling-back.js";
import { on } from "../platform/connection.js";
import { elementAt, h, patch } from "../platform/dom.js";
import { tr } from "../platform/messages.js";
import { Scope } from "../platform/scope.js";
import { pagePath, withBase } from "../platform/site.js";
import { loadStyles } from "../platform/styles.js";
import { button } from "../platform/widgets.js";
import { seatedIn, shownRace } from "../races/seat.js";
import { myNotices } from "./inbox.js";
import { acceptInvitation } from "./playing.js";
import { invitationWords } from "./words.js";

const MOST_COUNTED = 9;

await loadStyles("friends/friends");

/** An invitation outlasts the view that it came in. */
const anywhere = new Scope();
const line = h("div.invited", { role: "alert" });
elementAt("#top").append(line);

function showCount() {
	const tab = elementAt(`#top a[href="${withBase("/race")}"]`);
	const n = myNotices.filter(({ read }) => !read).length;
	tab.classList.toggle("unread", n > 0);
	tab.dataset.count = n > MOST_COUNTED ? `${MOST_COUNTED}+` : `${n}`;
	tab.ariaLabel = n
		? `${tab.textContent} (${tr("{n, plural, one {# new notice} other {# new notices}}", { n })})`
		: null;
}

/** The oldest, so that a second does not take the place of the one that I am about to press. */
function showInvitation() {
	const isRacing = seatedIn && seatedIn.state !== "lobby";
	// A race's result offers its rematch itself.
	const offered = pagePath() === `/race/${shownRace?.race}` && shownRace?.rematch;
	const invitations = myNotices.filter(({ kind, race }) => kind === "invite" && race !== offered);
	const invitation = isRacing ? undefined : invitations.at(-1);
	const words = h("p", invitation && invitationWords(invitation));
	callBack("invitation", words.textContent ?? "");
	if (!invitation) return patch(line);
	const decline = button("✕", () => anywhere.askNow("notice_dismiss", { notice: invitation.notice }), ".plain");
	decline.ariaLabel = tr("Decline");
	const accept = button(tr("race|Join"), () => acceptInvitation(anywhere, invitation), ".primary");
	patch(line, words, accept, decline);
}

export function showAlerts() {
	showCount();
	showInvitation();
}

on("race", showInvitation);
addEventListener("render", showInvitation);
