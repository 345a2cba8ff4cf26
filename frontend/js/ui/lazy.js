import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { imported } from "../assets.js";
import { t } from "../i18n.js";

/** Appears only if the wait is long enough to notice. */
export const Loading = () => h("p", { class: "loading", role: "status" }, t("common.loading"));

/**
 * A component whose module is fetched when it is first shown.
 * @template Props
 * @param {() => Promise<{default: import("preact").ComponentType<Props>}>} load
 * @returns {import("preact").FunctionComponent<Props>}
 */
export function lazy(load) {
  /** @type {import("preact").ComponentType<any> | undefined} */
  let Loaded;
  return (props) => {
    const [, refresh] = useState({});
    useEffect(() => {
      if (Loaded) return;
      imported(load()).then((module) => {
        Loaded = module.default;
        refresh({});
      });
    }, []);
    return Loaded ? h(Loaded, props) : h(Loading, null);
  };
}
