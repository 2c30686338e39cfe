// Runs before the page is drawn, so that nothing jumps when the other scripts arrive.
{
  const page = document.documentElement;
  // A page opened from a folder may not load modules.
  page.classList.toggle("scripted", location.protocol !== "file:" && !page.matches(".old-browser"));

  // A static host cannot choose a language, so index.html sends the reader on to ko.html or en.html.
  const { languages } = document.currentScript.dataset;
  if (languages) {
    const known = (tag) => languages.split(" ").find((lang) => lang === (tag || "").slice(0, 2).toLowerCase());
    const named = /\/\w\w\.html$/.test(location.pathname);
    const asked = known(new URLSearchParams(location.search).get("lang"));
    const wanted = asked || (named ? page.lang : navigator.languages.map(known).find(Boolean));
    if (wanted && wanted !== page.lang) location.replace(`${wanted}.html${location.search}${location.hash}`);
  }
}
