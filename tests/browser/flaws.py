"""Looks a page over at each width: its layout, and what axe finds."""

from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

LAYOUT = Path(__file__).with_name("flaws.js").read_text()
SCREENS = {320: "light", 390: "dark", 1440: "light"}
AXE = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `axe ${id}: ${html.slice(0, 120)}`));
}"""


def flaws(page, screens=SCREENS):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = []
    for width, scheme in screens.items():
        page.set_viewport_size({"width": width, "height": 844})
        page.emulate_media(color_scheme=scheme)
        found += [f"{flaw} (at {width} px, {scheme})" for flaw in (*page.evaluate(LAYOUT), *page.evaluate(AXE))]
    return found
