// Registers the players feature: who I am, and my ways in.
import { ban, me, on } from "../platform/connection.js";
import { notice } from "../platform/dialogs.js";
import { rich, tr } from "../platform/messages.js";
import { addRoutes, lazy } from "../platform/router.js";
import { pagePath } from "../platform/site.js";
import { toast } from "../platform/widgets.js";
import { lossWarnings } from "./hooks.js";
import { signalPasskeys } from "./passkey-signals.js";

/** @type {Record<Exclude<Loss, "">, [title: string, text: string]>} */
const LOSSES = {
	deleted: [
		tr("Your player is deleted"),
		tr("Its name, games, streak, rating and friendships are erased. You are now a new guest."),
	],
	"signed out": [tr("This device is signed out"), ""],
	unknown: [tr("The server no longer knows your player"), tr("It may have been signed out or deleted.")],
};

/** @param {Exclude<Loss, "">} loss */
function tellOfLoss(loss) {
	const [title, text] = LOSSES[loss];
	const a = { href: "/signin", onclick: () => dialog.close() };
	const wayBack = rich("You are now a new guest. To be your old player again, <a>sign in</a>.", { a });
	const unsent = lossWarnings.map((warning) => warning()).map((words) => words && [" ", words]);
	const dialog = notice(title, [text, loss !== "deleted" && [" ", wayBack, unsent]]);
}

let nameOnPasskeys = "";

/** @param {Welcome | Account} frame */
function takeName({ player }) {
	const { id, name } = Object.assign(me, player);
	if (nameOnPasskeys !== id + name) signalPasskeys("signalCurrentUserDetails", { name, displayName: name });
	nameOnPasskeys = id + name;
}

on("welcome", takeName);
on("account", takeName);
on("deleted", () => signalPasskeys("signalAllAcceptedCredentials", { allAcceptedCredentialIds: [] }));
on("identity", (loss) => (loss ? tellOfLoss(loss) : toast(tr("You are now playing as {name}.", { name: me.name }))));

const bannedView = lazy(() => import("./banned.js"), "bannedView");

export const viewIfBanned = () => (ban && pagePath() !== "/privacy" ? bannedView : undefined);

addRoutes("/stats", {
	"/settings": lazy(() => import("./settings.js"), "settingsView"),
	"/signin": lazy(() => import("./sign-in.js"), "signInView"),
	"/keep": lazy(() => import("./keep.js"), "keepView"),
});
addRoutes("/help", { "/privacy": lazy(() => import("./privacy.js"), "privacyView") });
