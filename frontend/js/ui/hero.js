import { h } from "preact";
import { t } from "../i18n.js";

const FAN = new URL("../../icons/fan.svg", import.meta.url).href;

/**
 * The patch of felt that welcomes a newcomer.
 * @param {{title: string, children?: import("preact").ComponentChildren}} props
 */
export const Hero = ({ title, children }) =>
  h(
    "div",
    { class: "hero stack" },
    h("img", { src: FAN, alt: "", width: 220, height: 100 }),
    h("h1", null, title),
    h("p", null, t("common.tagline")),
    children,
  );
