// Marks a browser that is too old for our scripts, and the style sheet shows its notice. Those
// browsers must be able to read this file, so it keeps to ES5 and is no module.
// The two features came last of all that we need: iOS 15.4, Chrome 98, Samsung Internet 18.
if (!("structuredClone" in window && "HTMLDialogElement" in window)) {
  document.documentElement.classList.add("old-browser");
}
