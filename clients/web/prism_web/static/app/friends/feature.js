// Registers the friends feature.

import { onCover } from "../daily/hooks.js";
import { onStage, playExtras } from "../games/hooks.js";
import { GAME_KINDS } from "../games/words.js";
import { memberButtons } from "../groups/hooks.js";
import { narrowings } from "../leaderboards/hooks.js";
import { tr } from "../platform/messages.js";
import { addRoutes, lazy } from "../platform/router.js";
import { profileLead, subjectButtons } from "../players/hooks.js";
import { challengeParts, lobbyParts, raceLead, resultParts } from "../races/hooks.js";
import { followPlayedNews, followTurnNews } from "./news.js";
import { friendParts } from "./play-parts.js";

const addingFriends = () => import("./adding.js");
const managingFriends = () => import("./manage.js");

GAME_KINDS.duel = tr("Duel");
playExtras.push(friendParts);
onCover.push(followPlayedNews, followTurnNews);
onStage.push(({ scope, ownGame }) => ownGame.state.day && followTurnNews(scope));
raceLead.add(() => import("./list.js"), "friendsAndNews");
lobbyParts.add(() => import("./lobby.js"), "friendsToInvite");
resultParts.add(() => import("./result.js"), "rivalParts");
narrowings.add(() => import("./narrowing.js"), "amongFriends");
challengeParts.add(addingFriends, "usTwo");
profileLead.add(addingFriends, "usTwoOnProfile");
memberButtons.add(addingFriends, "memberButton");
subjectButtons.add(managingFriends, "partingButtons");

addRoutes("/race", {
	"/friend/": lazy(() => import("./link.js"), "friendLinkView"),
	"/friends": lazy(managingFriends, "manageView"),
});
