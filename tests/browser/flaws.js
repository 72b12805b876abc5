// What is wrong with the layout of the page as it stands, each as "kind: where".
() => {
  const SMALLEST = 44;
  const root = document.querySelector("dialog") ?? document.body;
  const width = document.documentElement.clientWidth;
  const name = (element) => `<${element.localName}> ${element.textContent.slice(0, 40)}`;
  const flaws = [document.documentElement, root]
    .filter((each) => each.scrollWidth > each.clientWidth)
    .map((each) => `sideways scroll: ${name(each)}`);

  for (const control of root.querySelectorAll("a, button, input, select, summary")) {
    const isBox = ["checkbox", "radio"].includes(control.type);
    const box = (isBox ? control.closest("label") : control).getBoundingClientRect();
    if (control.checkVisibility() && Math.min(box.width, box.height) < SMALLEST - 0.5)
      flaws.push(`small target: ${name(control)}`);
  }

  function isClipped(text) {
    const range = document.createRange();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    if (box.left < 0 || box.right > width + 1) return true;
    for (let around = text.parentElement; around !== root; around = around.parentElement) {
      const { overflowX, overflowY, maskImage, display, position } = getComputedStyle(around);
      const edge = around.getBoundingClientRect();
      const spillsSideways =
        !["inline", "contents"].includes(display) && (box.left < edge.left - 2 || box.right > edge.right + 2);
      const cuts = [overflowX, overflowY].some((each) => ["hidden", "clip"].includes(each)) || maskImage !== "none";
      if (spillsSideways || (cuts && (box.top < edge.top - 2 || box.bottom > edge.bottom + 2))) return true;
      if (position === "fixed") break;
    }
    return false;
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (data.trim() && parentElement.checkVisibility() && isClipped(texts.currentNode))
      flaws.push(`clipped text: ${name(parentElement)}`);
    if (/\b(undefined|null|NaN)\b|\[object /.test(data)) flaws.push(`missing value: ${name(parentElement)}`);
  }
  return flaws;
};
