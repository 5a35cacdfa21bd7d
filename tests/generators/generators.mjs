// Each generator's site: the manual's recipe, and the least around it that makes a site.

import { locate } from "../../scripts/setup/system.mjs";

const layout = (head, content) => `<!doctype html><html lang="en"><head><meta charset="utf-8">
  <meta name="viewport" content="width=device-width"><title>Post</title>${head}</head>
  <body><main>${content}</main></body></html>`;

const OTHER = (link) => `# Another page\n\nNo figure here. [Read the post](${link})\n`;
const titled = (text, more = "") => `---\ntitle: Palace\n${more}---\n\n${text}`;

/** For templating languages, which would run the braces in the caption. */
const raw = (post) => `{% raw %}\n${post}\n{% endraw %}`;

const hugo = (settings, files = () => ({})) => ({
  recipe: "Hugo",
  files: (recipe, post) => ({
    "config.toml": `baseURL = "/below/"\npublishDir = "public/below"\n${settings}`,
    "layouts/_default/single.html": layout(recipe.html, "{{ .Content }}"),
    "content/post.md": titled(post),
    "content/other.md": titled(OTHER("../post/")),
    ...files(recipe),
  }),
  build: () => [locate("HUGO")],
  needs: "HUGO",
  output: "public",
  pages: ["below/post/", "below/other/"],
});

const jekyll = (settings) => ({
  recipe: "Jekyll",
  files: ({ html }, post) => ({
    "_config.yml": `baseurl: /below\ndestination: _site/below\n${settings}`,
    "_layouts/post.html": layout(html, "{{ content }}"),
    "post.md": titled(raw(post), "layout: post\n"),
    "other.md": titled(OTHER("post.html"), "layout: post\n"),
  }),
  build: () => [locate("JEKYLL"), "build"],
  needs: "JEKYLL",
  output: "_site",
  pages: ["below/post.html", "below/other.html"],
});

const MATERIAL = `site_name: Site
site_url: http://127.0.0.1/
theme:
  name: material
  font: false
  features: [navigation.instant, content.code.copy]
  palette:
    - { scheme: default, toggle: { icon: material/brightness-7, name: Go dark } }
    - { scheme: slate, toggle: { icon: material/brightness-4, name: Go light } }
`;

const ASTRO_LAYOUT = (script) => `---
import { ClientRouter } from "astro:transitions";
---
${layout(`${script}<ClientRouter />`, "<slot />")}`;

const astro = (heading, ending) => ({
  recipe: "Astro",
  settings: heading,
  source: `src/pages/post.${ending}`,
  files: ({ js, html }, post) => ({
    "package.json": '{ "type": "module" }',
    "astro.config.mjs": `import mdx from "@astrojs/mdx";\n${js.replace("export default {", "$& integrations: [mdx()],")}`,
    "src/Layout.astro": ASTRO_LAYOUT(html),
    [`src/pages/post.${ending}`]: titled(post, "layout: ../Layout.astro\n"),
    "src/pages/index.md": titled(OTHER("/post/"), "layout: ../Layout.astro\n"),
  }),
  build: () => ["astro", "build"],
  output: "dist",
  pages: ["post/", ""],
  plugin: true,
  routes: true,
});

/**
 * `settings` is a heading whose blocks replace those of the recipe.
 * `pages` are the post and a page that links to it. `routes` says that the link loads no document,
 * `theme` is a package that must be in the site's own folder,
 * `hydrates` where the framework's scripts are, `plugin` that posters need no command, and
 * `goDark` presses the theme's own switch.
 */
export const generators = {
  VitePress: {
    files: ({ js }, post) => ({
      ".vitepress/config.mjs": js,
      "post.md": post,
      "index.md": OTHER("./post.md"),
    }),
    build: () => ["vitepress", "build"],
    output: ".vitepress/dist",
    pages: ["post.html", ""],
    plugin: true,
    routes: true,
    reloadsToTop: true,
    hydrates: /\/assets\/.*\.js$/,
    goDark: (page) => page.getByRole("switch").first().click(),
  },
  Docusaurus: {
    files: ({ js }, post) => ({
      "package.json": "{}",
      "docusaurus.config.js": js,
      "docs/post.md": post,
      "src/pages/index.md": OTHER("/docs/post/"),
    }),
    build: () => ["docusaurus", "build"],
    output: "build",
    pages: ["docs/post/", ""],
    plugin: true,
    routes: true,
    hydrates: /\/assets\/js\//,
    goDark: (page) => page.getByRole("button", { name: /Switch between dark/ }).click(),
  },
  "Astro 5": astro("Astro 5 and 6", "md"),
  "Astro 5 with MDX": astro("Astro 5 and 6", "mdx"),
  "Astro 7": astro("Astro", "md"),
  "Astro 7 with MDX": astro("Astro", "mdx"),
  "MkDocs Material": {
    files: ({ yaml }, post) => ({
      "mkdocs.yml": MATERIAL + yaml,
      "docs/post.md": post,
      "docs/index.md": OTHER("post.md"),
    }),
    build: () => ["mkdocs", "build", "--strict"],
    output: "site",
    pages: ["post/", ""],
    routes: true,
    goDark: (page) => page.getByTitle("Go dark").click(),
  },
  Sphinx: {
    files: ({ python }, post) => ({
      "conf.py": `extensions = ["myst_parser"]\nhtml_theme = "furo"\ninclude_patterns = ["*.md"]
myst_number_code_blocks = ["queens-palace"]\n${python}`,
      "post.md": post,
      "index.md": `${OTHER("post.md")}\n\`\`\`{toctree}\npost\n\`\`\``,
    }),
    build: () => ["sphinx-build", "--fail-on-warning", ".", "_build"],
    output: "_build",
    pages: ["post.html", ""],
    goDark: (page) => page.locator(".theme-toggle:visible").click(),
  },
  Hexo: {
    files: ({ yaml, js }, post) => ({
      "package.json": JSON.stringify({
        hexo: { version: "8" },
        dependencies: Object.fromEntries(
          ["ejs", "marked", "stylus"].map((name) => [`hexo-renderer-${name}`, "*"]),
        ),
      }),
      "_config.yml": `permalink: ":title/"\n${yaml}`,
      "scripts/figures.js": js,
      "source/_posts/post.md": titled(post),
      "source/index.md": titled(OTHER("/post/")),
    }),
    theme: "hexo-theme-landscape",
    build: () => ["hexo", "generate", "--bail"],
    output: "public",
    pages: ["post/", ""],
  },
  Pelican: {
    recipe: "Any other generator",
    plain: true,
    files: ({ script }, post) => ({
      "pelicanconf.py": `TIMEZONE = "UTC"\nDEFAULT_DATE = "fs"\nTHEME = "simple"
THEME_TEMPLATES_OVERRIDES = ["templates"]\nSTATIC_PATHS = ["queens-palace.js", "queens-palace-lazy.js"]`,
      "templates/article.html": layout(
        `<script src="${script}" defer></script>`,
        "{{ article.content }}",
      ),
      "content/post.md": `Title: Post\n\n${post}`,
      "content/other.md": `Title: Other\n\n${OTHER("post.html")}`,
    }),
    build: () => ["sh", "-c", "mv queens-palace*.js content/ && pelican content"],
    output: "output",
    pages: ["post.html", "other.html"],
  },
  Hugo: hugo(""),
  "Hugo that guesses syntax and numbers lines": hugo(
    "[markup.highlight]\nguessSyntax = true\nlineNos = true",
    ({ gotemplate }) => ({
      "layouts/_default/_markup/render-codeblock-queens-palace.html": gotemplate,
    }),
  ),
  Jekyll: jekyll(""),
  "Jekyll that numbers lines": jekyll(
    "kramdown:\n  syntax_highlighter_opts:\n    guess_lang: true\n    block:\n      line_numbers: true",
  ),
  mdBook: {
    files: ({ toml }, post) => ({
      "book.toml": `[book]\ntitle = "Book"\n${toml}`,
      "src/SUMMARY.md": "- [Palace](part/post.md)\n- [Next](other.md)",
      "src/part/post.md": post,
      "src/other.md": OTHER("part/post.md"),
    }),
    build: () => [locate("MDBOOK"), "build"],
    needs: "MDBOOK",
    output: "book",
    pages: ["part/post.html", "other.html"],
    renamesScripts: true,
    async goDark(page) {
      await page.getByRole("button", { name: "Change theme" }).click();
      await page.getByRole("menuitem", { name: "Navy" }).click();
    },
  },
  "markdown-it": {
    files: ({ js }, post) => ({
      "build.mjs": js,
      "post.md": post,
      "other.html": layout("", 'No figure here. <a href="post.html">Read the post</a>'),
    }),
    build: () => [process.execPath, "build.mjs"],
    output: ".",
    pages: ["post.html", "other.html"],
    plugin: true,
  },
};
