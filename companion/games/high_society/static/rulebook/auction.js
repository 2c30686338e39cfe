// Shows the worked auction one step at a time. Every step is already in the page.

export function stepThrough(figure) {
  const steps = [...figure.querySelectorAll(".step")];
  const [back, next] = figure.querySelectorAll("button");
  const words = { next: next.textContent, again: next.dataset.again };
  let current = 0;

  function show(index) {
    current = index;
    steps.forEach((step, each) => step.classList.toggle("current", each === current));
    figure.querySelector(".count").textContent = `${current + 1} / ${steps.length}`;
    back.disabled = current === 0;
    next.textContent = current === steps.length - 1 ? words.again : words.next;
  }

  function move(by) {
    show((current + by) % steps.length);
    figure.querySelector("[role=status]").textContent = steps[current].querySelector("p").textContent;
  }

  back.addEventListener("click", () => move(-1));
  next.addEventListener("click", () => move(1));
  show(0);
}
