// Registers the watching feature.
import { addRoutes, lazy } from "../platform/router.js";

addRoutes("/watch", {
	"/watch": lazy(() => import("./watch.js"), "liveView"),
	"/watch/": lazy(() => import("./watch.js"), "watchView"),
	"/tv": lazy(() => import("./tv.js"), "tvView"),
	"/player/": lazy(() => import("./profile.js"), "profileView"),
});
