// What the rest of the page needs to know of a Rush and its boards.
import { tr } from "../platform/messages.js";
import { link } from "../platform/widgets.js";
import { dotted } from "../platform/words.js";

/** @param {unknown} id */
const rushAddress = (id) => `/rush/${id}`;

/** @type {GameMode} */
export const rushMode = {
	has: ({ kind, rush }) => kind === "rush" || !!rush,
	boardName: ({ rush }) => dotted(tr("Rush"), typeof rush === "object" && tr("Board {n}", { n: rush.board })),
	page: ({ rush }) => rushAddress(rush?.rush),
	reviewLink: ({ rush }) => link(tr("The whole Rush"), rushAddress(rush), ".primary"),
	// Its many boards would also push other games out.
	needsServer: true,
	chain: {
		of: ({ rush }) => rush && { ...rush, id: rush.rush },
		page: rushAddress,
		games: async (scope, rush) => (await scope.askNow("rush", { rush })).boards ?? [],
		title: (date) => tr("Rush of {date}", { date }),
		words: {
			ends: tr("The Rush ends."),
			isOver: tr("This Rush is over."),
			ifHeld: tr("It does not lower the time that your dailies count as."),
		},
	},
};
