// The page may load itself again just as a toast says what became of a win, so the new page repeats it.
import { elementAt } from "./dom.js";
import { savedInTab } from "./store.js";
import { toast } from "./widgets.js";

const unreadToast = savedInTab.get("toast");
if (unreadToast) toast(unreadToast);
savedInTab.set("toast", "");

addEventListener("loadagain", () =>
	addEventListener("pagehide", () => savedInTab.set("toast", elementAt("#toast").textContent ?? "")),
);
